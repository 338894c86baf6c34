import { z } from 'zod';
import { requireRole } from '../../auth/access.ts';
import { serverNameSchema, serverUrlSchema } from '../../tool-servers/config.ts';
import type { ApiServices } from '../services.ts';
import { adminProcedure, chatInput, idInput, memberProcedure, router } from './procedures.ts';

const tokenSchema = z
  .string()
  .trim()
  .regex(/^[ -~]{0,8192}$/, 'A token is one line of ASCII');

export const createToolServersRouter = ({ db, toolServers }: ApiServices) =>
  router({
    list: memberProcedure.query(async () =>
      (await toolServers.listServers()).map(({ id, name }) => ({ id, name })),
    ),

    /** Only the origin of an address is returned, since its path or query may be a credential. */
    settings: adminProcedure.query(async () =>
      (await toolServers.listServers()).map(({ address, ...server }) => ({
        ...server,
        location: 'url' in address ? new URL(address.url).origin : address.command,
      })),
    ),

    add: adminProcedure
      .input(
        z.object({ name: serverNameSchema, url: serverUrlSchema, token: tokenSchema.optional() }),
      )
      .mutation(({ input }) => toolServers.addServer(input)),

    remove: adminProcedure
      .input(z.object({ serverId: idInput }))
      .mutation(({ input }) => toolServers.removeServer(input.serverId)),

    listEnabled: memberProcedure.input(chatInput).query(async ({ ctx, input }) => {
      const { id } = await requireRole(db, ctx.user.id, {
        id: input.chatId,
        role: 'owner',
        kind: 'chat',
      });
      const servers = await toolServers.listEnabledServers(id);
      return servers.map(({ id, allowedTools }) => ({ id, allowedTools }));
    }),

    setEnabled: memberProcedure
      .input(chatInput.extend({ serverId: idInput, isEnabled: z.boolean() }))
      .mutation(async ({ ctx, input }) => {
        if (input.isEnabled) await toolServers.requireServer(input.serverId);
        await toolServers.setServerEnabled(ctx.user.id, input);
      }),

    answerApproval: memberProcedure
      .input(
        chatInput.extend({ approvalId: idInput, decision: z.enum(['once', 'always', 'deny']) }),
      )
      .mutation(({ ctx, input }) => toolServers.answerApproval(ctx.user.id, input)),
  });
