import { z } from 'zod';
import { hasSignInMethod } from '../../auth/credentials.ts';
import { findInvitedRole, hasOwner } from '../../auth/invitations.ts';
import { selectOtherMembers, setInstructions } from '../../auth/members.ts';
import { findResetEmail, redeemResetLink, selectPasswordResets } from '../../auth/reset-links.ts';
import { maxInstructionsLength } from '../../runtime/limits.ts';
import { countMonthlyTokens } from '../../usage/token-usage.ts';
import type { ApiServices } from '../services.ts';
import {
  createTextSchema,
  idInput,
  memberProcedure,
  publicProcedure,
  router,
} from './procedures.ts';

export const createAccountRouter = ({
  db,
  events,
  authSettings: { signup, oidc, allowPasswords },
}: ApiServices) =>
  router({
    /** Returns the signed-in user, or else the sign-up mode. */
    status: publicProcedure.query(async ({ ctx: { caller } }) => ({
      person: caller?.user ?? null,
      signup,
      allowPasswords,
      singleSignOn: oidc ? { name: oidc.name } : null,
      hasOwner: caller?.user.role === 'owner' || (await hasOwner(db)),
      /** Clients offer sharing only if this is true. */
      hasOtherMembers:
        !!caller && (await selectOtherMembers(db, caller.user.id).limit(1)).length > 0,
      /** The newest reset link for the caller, of which clients must notify them. */
      lastPasswordReset:
        (caller && (await selectPasswordResets(db, caller.user.id).limit(1))[0]) ?? null,
    })),

    /** The caller's sign-in methods, their reset links, and their tokens in the current month. */
    details: memberProcedure.query(async ({ ctx: { user } }) => ({
      hasPassword: allowPasswords && (await hasSignInMethod(db, user.id, 'password')),
      hasSingleSignOn: await hasSignInMethod(db, user.id, 'oidc'),
      passwordResets: await selectPasswordResets(db, user.id),
      monthlyTokens: await countMonthlyTokens(db, user.id),
    })),

    /** The role that an invitation grants, or null. A mutation, to keep the token out of URLs. */
    checkInvitation: publicProcedure
      .input(z.object({ token: idInput }))
      .mutation(async ({ input }) => ({ role: await findInvitedRole(db, input.token) })),

    /** The email address of the account that a reset link is for, or null. */
    checkResetLink: publicProcedure
      .input(z.object({ token: idInput }))
      .mutation(async ({ input }) => ({ email: await findResetEmail(db, input.token) })),

    resetPassword: publicProcedure
      .input(z.object({ token: idInput, password: z.string() }))
      .mutation(async ({ input: { token, password } }) => {
        events.publish('credentials-revoked', await redeemResetLink(db, token, password));
      }),

    setInstructions: memberProcedure
      .input(z.object({ instructions: createTextSchema(maxInstructionsLength) }))
      .mutation(({ ctx, input }) => setInstructions(db, ctx.user.id, input.instructions)),
  });
