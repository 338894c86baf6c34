import { Refusal, refusalStatus } from '@satchel/plugin';
import { initTRPC, type TRPCError } from '@trpc/server';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { z } from 'zod';
import { createUnauthorizedRefusal } from '../../auth/authenticate.ts';
import { isAdministrator } from '../../auth/roles.ts';
import { toRefusal } from '../../runtime/refusals.ts';
import { sanitizeText } from '../../text/sanitize.ts';
import type { TrpcContext } from './context.ts';

/** Converts an error from a procedure, or from tRPC itself, to the refusal for the caller. */
export function convertTrpcError(error: TRPCError) {
  if (error.code === 'INTERNAL_SERVER_ERROR' || error.cause instanceof Refusal)
    return toRefusal(error);
  if (error.cause instanceof z.ZodError)
    return new Refusal('bad_request', z.prettifyError(error.cause).slice(0, 1000));
  return new Refusal(
    error.code === 'NOT_FOUND' ? 'not_found' : 'bad_request',
    error.message.slice(0, 300),
  );
}

export function toErrorShape({ reason, message, details }: Refusal) {
  const httpStatus = refusalStatus[reason];
  const code = codes[httpStatus];
  return {
    message,
    code: TRPC_ERROR_CODES_BY_KEY[code],
    data: { code, httpStatus, reason, details },
  };
}

const codes = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  410: 'NOT_FOUND',
  413: 'PAYLOAD_TOO_LARGE',
  415: 'UNSUPPORTED_MEDIA_TYPE',
  422: 'UNPROCESSABLE_CONTENT',
  429: 'TOO_MANY_REQUESTS',
  500: 'INTERNAL_SERVER_ERROR',
  503: 'SERVICE_UNAVAILABLE',
  507: 'PRECONDITION_FAILED',
} as const;

const t = initTRPC.context<TrpcContext>().create({
  isDev: false,
  errorFormatter: ({ error }) => toErrorShape(convertTrpcError(error)),
  sse: {
    ping: { enabled: true, intervalMs: 10_000 },
    client: { reconnectAfterInactivityMs: 25_000 },
  },
});

export const router = t.router;
export const publicProcedure = t.procedure;

export const memberProcedure = publicProcedure.use(({ ctx: { caller }, next }) => {
  if (!caller) throw createUnauthorizedRefusal();
  return next({ ctx: { caller, user: caller.user } });
});

/** For the owner and the administrators. */
export const adminProcedure = memberProcedure.use(({ ctx, next }) => {
  if (!isAdministrator(ctx.user))
    throw new Refusal('forbidden', 'Only an administrator can do this.');
  return next();
});

export const ownerProcedure = memberProcedure.use(({ ctx, next }) => {
  if (ctx.user.role !== 'owner') throw new Refusal('forbidden', 'Only the owner can do this.');
  return next();
});

export const heavyProcedure = memberProcedure.use(({ ctx, path, next }) =>
  ctx.runHeavyQuery(path, () => next()),
);

export const createTextSchema = (maxLength: number) =>
  z.string().max(maxLength).transform(sanitizeText);
/** A malformed id is refused later, as `not_found`. */
export const idInput = createTextSchema(400);
export const idListInput = z.array(idInput);
export const chatInput = z.object({ chatId: idInput });
export const titleInput = z.string().trim().min(1).pipe(createTextSchema(200));
