import { maxRetryDelayMs } from '../runtime/retry.ts';
import { parseProviderError, type ProviderError } from './provider-error.ts';

export interface Failure {
  kind: 'temporary' | 'context_overflow' | 'image_refused' | 'permanent';
  /** Safe to show to any member. */
  message: string;
  retryAfterMs?: number;
}

const billingErrorPattern =
  /insufficient_quota|credit balance|insufficient (credits|balance)|(spend|spending|usage) (limit|cap)/i;
const contextOverflowPattern =
  /context[ _](length|window|size|limit)|(prompt|input) (is )?too long|prompt exceeds max length|exceeded model token limit|range of input length|maximum allowed input length|prompt token count.*exceeds|input token count.*exceeds|maximum (prompt|model) length|reduce the length of the messages/i;
const imageErrorPattern =
  /(?<![a-z-])(images?|vision|multi-?modal|mmproj)(?![a-z-])|image-(input|url)/i;
/** Ollama and llama.cpp return HTTP 500 for requests that fail permanently. */
const permanentErrorPattern =
  /not support|unsupported|invalid image|unknown format|missing data|mmproj|--jinja|requires more system memory|failed to (decode|load|process) image/i;
const transientErrorPattern =
  /overloaded|rate.?limit|unavailable|server_error|api_error|timed? ?out|try again|stream ended|terminated|ECONN|EPIPE|EAI_AGAIN|UND_ERR/i;

/** Classifies an error from a model call or its stream by how it can be recovered from. */
export function describeFailure(error: unknown): Failure {
  const providerError = parseProviderError(error);
  const retryAfterMs = parseRetryAfter(providerError);
  return {
    kind: classifyError(providerError),
    message: formatErrorMessage(providerError),
    ...(retryAfterMs !== undefined && { retryAfterMs }),
  };
}

/**
 * Classifies a provider error. Its status is insufficient: some 429s and 500s are permanent, and
 * stream errors have none.
 */
function classifyError({
  status,
  message: words,
  codes,
  headers,
  retryable,
}: ProviderError): Failure['kind'] {
  const description = `${words} ${codes}`;
  if (billingErrorPattern.test(description) || [401, 402, 403].includes(status ?? 0))
    return 'permanent';
  if (status !== 429 && contextOverflowPattern.test(description)) return 'context_overflow';
  const isTransient =
    status === 429 ||
    (!permanentErrorPattern.test(description) &&
      (retryable || (!status && transientErrorPattern.test(description))));
  if (!isTransient && (status === 413 || imageErrorPattern.test(description))) {
    return /tokens/i.test(description) && status === 413 ? 'context_overflow' : 'image_refused';
  }
  const advice = headers['x-should-retry'];
  return (advice ? advice === 'true' : isTransient) ? 'temporary' : 'permanent';
}

function formatErrorMessage({ status, message: words, unreachable }: ProviderError) {
  const safe = words
    .slice(0, 5000)
    .replace(/(?<=:\/\/)[^\s/]*@/g, '')
    .replace(
      /(?<=Bearer |[?&](api[-_]?)?key=)[^\s&"']+|\b(sk-|gsk_|xai-|AIza)[\w*.-]{8,}/gi,
      '[key]',
    )
    .replace(/(?<=base64,)[\w+/=\\-]+|[\w+/=\\-]{80,}/g, '…')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const reason = (safe.length > 400 ? `${safe.slice(0, 400)}…` : safe).toWellFormed();
  if (unreachable) return `The provider cannot be reached: ${reason}`;
  if (status) return `The provider answered ${status}${reason ? `: ${reason}` : '.'}`;
  return reason || 'The provider failed and gave no reason.';
}

function parseRetryAfter({ headers, retryDelay }: ProviderError) {
  const after = headers['retry-after'] ?? '';
  const wait = [
    parseFloat(headers['retry-after-ms'] ?? ''),
    after ? Number(after) * 1000 : NaN,
    Date.parse(after) - Date.now(),
    parseFloat(retryDelay ?? '') * 1000,
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/**
 * The `shouldRetry` callback of a model call. Returns false, true, or the delay that the provider
 * requests.
 */
export function getRetryDelay(error: unknown) {
  const { kind, retryAfterMs } = describeFailure(error);
  return kind === 'temporary' && (retryAfterMs ?? 0) <= maxRetryDelayMs && (retryAfterMs ?? true);
}
