import type { RefusalDetails, RefusalReason } from '@satchel/plugin';
import { TRPCClientError } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';

/** The server's refusal reasons, plus two client-side ones. */
export type ErrorReason =
  | RefusalReason
  /** The server was unreachable, or the response did not come from Satchel. */
  | 'network'
  /** The caller's signal aborted the call. */
  | 'aborted';

/**
 * The error that every call throws. Its message is safe to show. It extends tRPC's error because
 * tRPC would wrap an error of any other class.
 */
export class SatchelError extends TRPCClientError<AnyTRPCRouter> {
  override readonly name = 'SatchelError';
  readonly reason: ErrorReason;
  readonly details: RefusalDetails;

  constructor(reason: ErrorReason, message: string, details: RefusalDetails = {}, cause?: Error) {
    super(message, { cause });
    Object.setPrototypeOf(this, SatchelError.prototype);
    this.reason = reason;
    this.details = details;
  }
}

/** A serialized refusal. tRPC nests `reason` and `details` under `data`. */
export interface WireError {
  message: string;
  reason?: RefusalReason;
  details?: RefusalDetails;
  data?: Pick<WireError, 'reason' | 'details'>;
}

export function parseWireError(error: WireError | undefined, status?: number) {
  const { reason, details } = error?.data ?? error ?? {};
  if (error && reason) return new SatchelError(reason, error.message, details);
  // A reverse proxy may enforce its own body limit, with a non-JSON error page.
  if (status === 413)
    return new SatchelError('too_large', 'A proxy in front of Satchel refused this as too large.');
  return new SatchelError(
    'network',
    `The answer${status ? ` (HTTP ${status})` : ''} did not come from Satchel. Check the address, or try again.`,
  );
}

export function toSatchelError(error: unknown, signal?: AbortSignal | null) {
  if (signal?.aborted) return new SatchelError('aborted', 'It was cancelled.');
  if (error instanceof SatchelError) return error;
  const message = 'The server cannot be reached. Check the connection, and try again.';
  return new SatchelError('network', message, {}, error instanceof Error ? error : undefined);
}

/** A longer list of accepted types would bury the cause of a refusal, so a message omits it. */
export const maxListedTypes = 8;
