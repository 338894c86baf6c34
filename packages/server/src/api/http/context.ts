import type { Context } from 'hono';
import type { Logger } from 'pino';
import { createUnauthorizedRefusal, type Caller } from '../../auth/authenticate.ts';

/** Request metadata that only the HTTP server can provide. */
export interface Connection {
  /** The key of the sign-in rate limit. */
  clientAddress?: string;
}

export interface Routes {
  Bindings: Connection;
  Variables: { caller: Caller | undefined; log: Logger };
}

export function requireUser(context: Context<Routes>) {
  const caller = context.get('caller');
  if (!caller) throw createUnauthorizedRefusal();
  return caller.user;
}
