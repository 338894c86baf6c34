import { commands } from '../../chats/commands.ts';
import type { Plugins } from '../../plugins/registry.ts';
import type { ApiServices } from '../services.ts';
import { createAccountRouter } from './accounts.ts';
import { createAttachmentProcedures } from './attachments.ts';
import { createChatsRouter } from './chats.ts';
import { createFilesRouter } from './files.ts';
import { createMembersRouter } from './members.ts';
import { createMessagesRouter } from './messages.ts';
import { createModelsRouter } from './models.ts';
import { memberProcedure, router } from './procedures.ts';
import { createProjectsRouter } from './projects.ts';
import { createSnapshotsRouter } from './snapshots.ts';
import { createToolServersRouter } from './tool-servers.ts';

type PluginProcedures<Registered extends Plugins> = {
  [Id in keyof Registered]: NonNullable<Registered[Id]['procedures']>;
};

/** The type for a client. `SatchelRouter<typeof plugins>` includes those plugins' procedures. */
export type SatchelRouter<Registered extends Plugins = Record<never, never>> = ReturnType<
  typeof createRouter<Registered>
>;

export function createRouter<Registered extends Plugins>(
  services: ApiServices,
  plugins: Registered,
) {
  const { replies, streams } = services;
  const builtIn = createAttachmentProcedures(services);
  const contributed = Object.entries(plugins).map(([id, { procedures = {} }]) => {
    if (id in builtIn)
      throw new Error(`The plugin id "${id}" is taken by Satchel's own attachments.${id}.`);
    return [id, procedures];
  });
  return router({
    account: createAccountRouter(services),
    members: createMembersRouter(services),
    models: createModelsRouter(services),
    chats: createChatsRouter(services),
    projects: createProjectsRouter(services),
    snapshots: createSnapshotsRouter(services),
    files: createFilesRouter(services),
    messages: createMessagesRouter(services),
    toolServers: createToolServersRouter(services),
    attachments: {
      ...builtIn,
      ...(Object.fromEntries(contributed) as PluginProcedures<Registered>),
    },
    commands: memberProcedure.query(() => commands),
    events: memberProcedure.subscription(({ ctx, signal }) =>
      streams.guardStream(ctx.caller, signal, (signal) =>
        replies.subscribeToUserEvents(ctx.user.id, signal),
      ),
    ),
  });
}
