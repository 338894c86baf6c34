import { Refusal } from '@satchel/plugin';
import { z } from 'zod';
import { createInvitation, revokeInvitation } from '../../auth/invitations.ts';
import { setLimits, setRole, setSuspended } from '../../auth/manage-members.ts';
import { listMembers, selectOtherMembers } from '../../auth/members.ts';
import { createResetLink } from '../../auth/reset-links.ts';
import { lockManagedUser } from '../../auth/roles.ts';
import { parseId } from '../../runtime/ids.ts';
import { loadUsageReport } from '../../usage/report.ts';
import type { ApiServices } from '../services.ts';
import {
  adminProcedure,
  createTextSchema,
  idInput,
  memberProcedure,
  ownerProcedure,
  router,
} from './procedures.ts';

const memberInput = z.object({ id: idInput });

export const createMembersRouter = ({
  db,
  chats,
  events,
  authSettings: { origins, signup, allowPasswords },
}: ApiServices) =>
  router({
    list: adminProcedure.query(({ ctx }) => listMembers(db, ctx.user, allowPasswords)),

    /** The users to suggest for sharing. Empty with open sign-up, where anyone could read it. */
    directory: memberProcedure.query(({ ctx }) =>
      signup === 'open' ? [] : selectOtherMembers(db, ctx.user.id),
    ),

    /** Returns the invitation link only once, since the database stores only its hash. */
    invite: adminProcedure
      .input(z.object({ note: createTextSchema(200).optional() }))
      .mutation(({ input }) => createInvitation(db, origins[0], 'member', input.note)),

    revokeInvitation: adminProcedure
      .input(z.object({ id: idInput }))
      .mutation(({ input }) => revokeInvitation(db, parseId(input.id))),

    setRole: ownerProcedure
      .input(memberInput.extend({ role: z.enum(['admin', 'member']) }))
      .mutation(({ ctx, input }) => setRole(db, ctx.user, input.id, input.role)),

    setSuspended: adminProcedure
      .input(memberInput.extend({ isSuspended: z.boolean() }))
      .mutation(async ({ ctx, input: { id, isSuspended } }) => {
        await setSuspended(db, ctx.user, id, isSuspended);
        if (isSuspended) events.publish('credentials-revoked', id.toLowerCase());
      }),

    /** An omitted limit is unchanged, and null removes it. */
    setLimits: adminProcedure
      .input(
        memberInput.extend({
          allowedModels: z.array(idInput).max(2000).nullish(),
          monthlyTokenBudget: z.int().min(0).nullish(),
        }),
      )
      .mutation(({ ctx, input: { id, ...limits } }) => setLimits(db, ctx.user, id, limits)),

    /** Returns a one-time link that sets the member's password, and expires any earlier one. */
    createResetLink: adminProcedure.input(memberInput).mutation(({ ctx, input }) => {
      if (!allowPasswords) throw new Refusal('bad_request', 'Passwords are turned off.');
      return createResetLink(db, origins[0], ctx.user, input.id);
    }),

    usage: adminProcedure.query(() => loadUsageReport(db)),

    /** Deletes a member with all their chats and files. */
    remove: adminProcedure.input(memberInput).mutation(async ({ ctx, input }) => {
      const { id } = await lockManagedUser(db, ctx.user, input.id);
      await chats.deleteAccount(id);
    }),
  });
