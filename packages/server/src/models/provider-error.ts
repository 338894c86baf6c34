import {
  APICallError,
  JSONParseError,
  RetryError,
  StreamProviderError,
  TypeValidationError,
} from 'ai';
import { STATUS_CODES } from 'node:http';
import { iterateCauses, getErrorCode } from '../runtime/log.ts';
import { parseJsonOrText } from '../text/json.ts';

/** A normalized error from any provider, SDK or socket. */
export interface ProviderError {
  /** The provider's raw message, which may contain secrets. */
  message: string;
  /** The error's type and code fields. */
  codes: string;
  status: number | undefined;
  headers: Record<string, string | undefined>;
  /** Google's equivalent of Retry-After, such as "12s". */
  retryDelay: string | undefined;
  /** Whether the HTTP status or the socket error code indicates a transient failure. */
  retryable: boolean;
  unreachable: boolean;
}

export function parseProviderError(thrown: unknown): ProviderError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const call = APICallError.isInstance(error) ? error : undefined;
  const causes = [...iterateCauses(error)];
  const body = getErrorBody(error);
  const statuses = [call?.statusCode, getProperty(error, 'statusCode'), getProperty(body, 'code')];
  const status = statuses.map(Number).find((code) => code >= 300 && code < 600);
  const socketError = causes.find((cause) =>
    /^(E[A-Z]+|EAI_\w+|UND_ERR_\w+)$/.test(getErrorCode(cause)),
  );
  const timedOut = causes.some(({ name }) => name === 'TimeoutError');
  const unreachable =
    !status &&
    (timedOut ||
      Boolean(socketError) ||
      /^(fetch failed|Cannot connect)/.test(causes[0]?.message ?? ''));
  const root = causes.at(-1);
  const details = getProperty(body, 'details');
  return {
    message:
      unreachable && root
        ? describeConnectionError(root)
        : (extractMessage(body) ?? getFallbackMessage(error, status)),
    codes: [
      getProperty(body, 'type'),
      getProperty(body, 'code'),
      getProperty(body, 'status'),
      getProperty(getProperty(body, 'metadata'), 'error_type'),
    ]
      .filter(isNonEmptyString)
      .join(' '),
    status,
    headers: call?.responseHeaders ?? {},
    retryDelay: Array.isArray(details)
      ? details.map((detail) => getProperty(detail, 'retryDelay')).find(isNonEmptyString)
      : undefined,
    retryable: status
      ? status >= 500 || [408, 409, 429].includes(status)
      : timedOut || Boolean(socketError) || getProperty(error, 'isRetryable') === true,
    unreachable,
  };
}

const socketReasons: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening at its address.',
  ENOTFOUND: 'its host name is unknown.',
  ECONNRESET: 'the connection broke.',
  UND_ERR_SOCKET: 'the connection broke.',
};

/** Replaces the socket's message, which contains an address in the owner's network. */
function describeConnectionError(cause: Error) {
  const code = getErrorCode(cause);
  if (/timed?out/i.test(cause.name + code)) return 'it did not answer in time.';
  return socketReasons[code] ?? (code || cause.message);
}

/** Extracts the provider's error object from the SDK's wrappers. */
function getErrorBody(error: unknown): unknown {
  if (APICallError.isInstance(error))
    return unwrapEnvelope(error.responseBody && parseJsonOrText(error.responseBody));
  if (StreamProviderError.isInstance(error)) return unwrapEnvelope(error.data);
  // A `TypeValidationError` wraps an error chunk that did not match the SDK's schema.
  if (TypeValidationError.isInstance(error)) return getProperty(error.value, 'error');
  return error instanceof Error ? undefined : unwrapEnvelope(error);
}

function unwrapEnvelope(body: unknown): unknown {
  const inner: unknown = Array.isArray(body)
    ? body[0]
    : (getProperty(body, 'error') ?? getProperty(body, 'response'));
  const isBesideMessage = isNonEmptyString(inner) && isNonEmptyString(getProperty(body, 'message'));
  return inner && !isBesideMessage ? unwrapEnvelope(inner) : body;
}

function extractMessage(body: unknown): string | undefined {
  // Discards a proxy's HTML error page, which has no information beyond the status code.
  if (isNonEmptyString(body)) return body.trimStart().startsWith('<') ? undefined : body;
  if (Array.isArray(body)) return body.flatMap(formatValidationIssue).join('; ') || undefined;
  if (typeof body !== 'object' || !body) return undefined;
  // Mistral's `message` may be an object with a list of validation issues.
  const own =
    extractMessage(getProperty(body, 'message')) ?? extractMessage(getProperty(body, 'detail'));
  // OpenRouter's message is "Provider returned error"; the upstream response is in `metadata.raw`.
  const raw = getProperty(getProperty(body, 'metadata'), 'raw');
  const upstream = isNonEmptyString(raw)
    ? extractMessage(unwrapEnvelope(parseJsonOrText(raw)))
    : undefined;
  return upstream ? `${own}: ${upstream}` : own;
}

/** Formats a Pydantic issue without its `input`, which quotes the request. */
function formatValidationIssue(issue: unknown) {
  const [path, message] = [getProperty(issue, 'loc'), getProperty(issue, 'msg')];
  if (!isNonEmptyString(message)) return [];
  return Array.isArray(path) ? `${path.join('.')}: ${message}` : message;
}

function getFallbackMessage(error: unknown, status: number | undefined) {
  if (JSONParseError.isInstance(error) || TypeValidationError.isInstance(error)) {
    return 'The answer is not in the format of this kind of provider.';
  }
  return (error instanceof Error && error.message) || (STATUS_CODES[status ?? 0] ?? '');
}

const getProperty = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;

const isNonEmptyString = (value: unknown): value is string =>
  typeof value === 'string' && value !== '';
