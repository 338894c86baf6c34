import { Refusal, type RefusalReason } from '@satchel/plugin';
import { StorageFullError, StorageUnavailableError } from '@satchel/storage';
import { getErrorCode, iterateCauses } from './log.ts';

/**
 * Creates the same refusal for missing, malformed and other users' ids, which prevents id
 * enumeration.
 */
export const createNotFoundRefusal = () =>
  new Refusal('not_found', 'No such chat or file was found. It may have been deleted.');

export const createShutdownRefusal = () =>
  new Refusal('unavailable', 'The server is stopping. Try again in a moment.');

/** Prefixes the message with the file `name`, unless the refusal already names a file. */
export const addFileName = ({ reason, message, details }: Refusal, name: string) =>
  details.name
    ? new Refusal(reason, message, details)
    : new Refusal(reason, `“${name}”: ${message}`, { ...details, name });

export function requireRow<Row>([row]: (Row | undefined)[]) {
  if (!row) throw createNotFoundRefusal();
  return row;
}

const diskFullCodes = /^(ENOSPC|EDQUOT|53100)$/;
// Socket and driver codes, then SQLSTATEs for a restart, a failover and too many connections.
const connectionErrorCodes =
  /^(ECONN\w+|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|CONNECT\w+|QUE\w+_TIMEOUT|08\w{3}|57P0\d|25006|53300)$/;

/** Converts any `error` to a refusal. Only the refusal's message may be sent to clients. */
export function toRefusal(error: unknown): Refusal {
  for (const cause of iterateCauses(error)) {
    if (cause instanceof Refusal) return cause;
    if (cause instanceof StorageFullError || diskFullCodes.test(getErrorCode(cause)))
      return new Refusal('storage_full', 'The server has run out of space. Tell its owner.');
    if (cause instanceof StorageUnavailableError)
      return new Refusal('unavailable', 'The file store cannot be reached. Try again shortly.');
    if (connectionErrorCodes.test(getErrorCode(cause)))
      return new Refusal('unavailable', 'The database cannot be reached. Try again shortly.');
  }
  return new Refusal('internal', 'Something went wrong on the server. Try again.');
}

const outageReasons: RefusalReason[] = ['unavailable', 'storage_full'];
const transientReasons: RefusalReason[] = [...outageReasons, 'internal', 'gone', 'not_found'];

/**
 * Whether `error` indicates a database or storage outage, in which case all other work would fail
 * too.
 */
export const isOutage = (error: unknown) => outageReasons.includes(toRefusal(error).reason);

/**
 * Whether `error` is caused by the server's state rather than the input, so that a retry may
 * succeed.
 */
export const isTransientError = (error: unknown) =>
  transientReasons.includes(toRefusal(error).reason);
