import { pino, type DestinationStream, type Logger } from 'pino';

export function* iterateCauses(error: unknown) {
  for (let cause = error; cause instanceof Error; cause = cause.cause) yield cause;
}

export const getErrorCode = (error: Error) => ('code' in error ? String(error.code) : '');

/**
 * Reduces an error to loggable fields. Wrappers repeat query parameters, and messages quote paths
 * and input, so only the root cause is kept, with quoted text removed.
 */
export function sanitizeError(error: unknown) {
  const cause = [...iterateCauses(error)].at(-1);
  if (!cause) return { type: typeof error };
  return {
    type: cause.name,
    code: getErrorCode(cause) || undefined,
    message: cause.message.replace(/["'“`][^]*["'”`]/, '…').slice(0, 200),
    frames: cause.stack?.split('\n').filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line)),
  };
}

/** Writes JSON lines. Errors under the key `error` pass through `sanitizeError`. */
export const createLog = (level = 'info', destination?: DestinationStream): Logger =>
  pino(
    { level, base: undefined, serializers: { error: sanitizeError, err: sanitizeError } },
    destination,
  );
