import type * as builtInPlugins from '@satchel/plugins';
import type { SatchelRouter } from '@satchel/server';
import type { TRPCClient } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { createConnection, type ClientOptions, type Connection } from './connection.ts';
import { createFileMethods } from './files.ts';
import { createProcedures } from './procedures.ts';
import { streamReply, type ReplyOptions } from './reply.ts';
import { createTransferMethods } from './transfer.ts';

/** The router of a server with the plugins of `plugins/index.ts`. */
export type BuiltInRouter = SatchelRouter<typeof builtInPlugins>;

export type SatchelClient<Router extends AnyTRPCRouter = BuiltInRouter> = TRPCClient<Router> &
  ReturnType<typeof createMethods>;

const createMethods = (connection: Connection, procedures: TRPCClient<SatchelRouter>) => ({
  ...createFileMethods(connection),
  ...createTransferMethods(connection, procedures),
  /** Streams a reply's updates until it ends, resuming after a dropped connection. */
  reply: (options: ReplyOptions) => streamReply(procedures, options),
});

/** For a host with custom plugins, pass its router's type: `SatchelRouter<typeof plugins>`. */
export function createSatchelClient<Router extends AnyTRPCRouter = BuiltInRouter>(
  options: ClientOptions,
) {
  const connection = createConnection(options);
  const procedures = createProcedures(connection) as unknown as TRPCClient<SatchelRouter>;
  return new Proxy(createMethods(connection, procedures), {
    get: (methods, key): unknown => Reflect.get(key in methods ? methods : procedures, key),
  }) as SatchelClient<Router>;
}
