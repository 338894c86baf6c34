import { APICallError } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { withRetries } from '../runtime/retry.ts';
import { describeFailure, getRetryDelay } from './failures.ts';

const createHttpError = (statusCode, body, responseHeaders = {}) =>
  new APICallError({
    message: '',
    url: 'https://provider.example/v1',
    requestBodyValues: {},
    statusCode,
    responseHeaders,
    responseBody: typeof body === 'string' ? body : JSON.stringify(body),
  });

const createErrorBody = (status, message, fields = {}) =>
  createHttpError(status, { error: { message, ...fields } });

test.each([
  ['temporary', 529, 'Overloaded', { type: 'overloaded_error' }],
  ['temporary', 429, 'Rate limit reached on input-images per min. Add billing to raise it.', {}],
  [
    'temporary',
    429,
    'You exceeded your current quota, please check your plan and billing details.',
    { status: 'RESOURCE_EXHAUSTED' },
  ],
  ['temporary', 503, 'Loading model', {}],
  ['temporary', 502, 'Invalid response from the upstream server', {}],
  ['temporary', 500, 'The runner of llama3.2-vision stopped', {}],
  ['permanent', 429, 'You exceeded your current quota.', { type: 'insufficient_quota' }],
  ['permanent', 429, 'You have reached your monthly spend limit.', {}],
  ['permanent', 400, 'Your credit balance is too low.', {}],
  ['permanent', 402, 'Not enough credit for this context length.', {}],
  ['permanent', 404, 'model "llama3.2-vision" not found', {}],
  ['permanent', 400, 'llama3.2-vision:latest does not support tools', {}],
  ['permanent', 500, 'tools param requires --jinja flag', {}],
  ['permanent', 500, 'model requires more system memory than is available', {}],
  ['context_overflow', 400, 'prompt is too long: 210000 tokens > 200000 maximum', {}],
  ['context_overflow', 400, 'Too much.', { code: 'context_length_exceeded' }],
  ['context_overflow', 400, 'The input token count (9) exceeds the maximum allowed (8).', {}],
  ['context_overflow', 500, 'Too much.', { type: 'exceed_context_size_error' }],
  ['context_overflow', 400, 'Too much.', { metadata: { error_type: 'context_length_exceeded' } }],
  ['image_refused', 400, 'messages.0.content.1.image.source.base64: image exceeds 5 MB', {}],
  [
    'image_refused',
    400,
    'Invalid content type. image_url is only supported by certain models.',
    {},
  ],
  ['image_refused', 404, 'No endpoints found that support image input', {}],
  ['image_refused', 500, 'image input is not supported - you may need to provide the mmproj', {}],
  ['image_refused', 400, 'No.', { metadata: { error_type: 'unsupported_image_format' } }],
  ['image_refused', 413, 'Request exceeds the maximum size', {}],
])('%s: %i %s', (kind, status, message, fields) => {
  expect(describeFailure(createErrorBody(status, message, fields))).toEqual({
    kind,
    message: `The provider answered ${status}: ${message}`,
  });
});

test.each([
  [createHttpError(400, { error: 'a plain string' }), /400: a plain string$/],
  [createHttpError(400, [{ error: { message: 'in a list' } }]), /400: in a list$/],
  [createHttpError(400, { error: 'Bad Request', message: 'beside it' }), /400: beside it$/],
  [createHttpError(422, { detail: 'a detail' }), /422: a detail$/],
  [
    createHttpError(422, { message: { detail: [{ loc: ['body', 'seed'], msg: 'No', input: 1 }] } }),
    /422: body\.seed: No$/,
  ],
  [createHttpError(502, '<html><body>nginx</body></html>'), /502: Bad Gateway$/],
  [
    createErrorBody(400, 'Provider returned error', {
      metadata: { raw: '{"error":{"message":"why"}}' },
    }),
    /error: why$/,
  ],
  ['only words', /^only words$/],
  [undefined, /gave no reason/],
])('finds the provider’s words in shape %#', (error, message) => {
  expect(describeFailure(error).message).toMatch(message);
});

test('says that a server is unreachable, without its address', () => {
  const cause = Object.assign(new Error('connect ECONNREFUSED 10.0.0.7:80'), {
    code: 'ECONNREFUSED',
  });
  expect(describeFailure(new TypeError('fetch failed', { cause }))).toEqual({
    kind: 'temporary',
    message: 'The provider cannot be reached: nothing is listening at its address.',
  });
});

test('keeps keys, passwords and base64 out of a bounded message', () => {
  const words = `sk-proj-SECRET123 Bearer SECRET https://me:SECRET@host/?key=SECRET data:image/png;base64,SECRET ${'SECRET'.repeat(50)} \0\n${'and more '.repeat(9000)}`;
  const { message } = describeFailure(createErrorBody(400, words));
  expect(message).not.toMatch(/SECRET|\p{Cc}/u);
  expect(message.length).toBeLessThan(450);
});

test.each([
  [createHttpError(429, '', { 'retry-after': '2' }), 2000],
  [createHttpError(429, '', { 'retry-after': '2', 'retry-after-ms': '150' }), 150],
  [createHttpError(429, '', { 'retry-after': new Date(0).toUTCString() }), 0],
  [createHttpError(429, '', { 'retry-after': 'soon' }), undefined],
  [createErrorBody(429, 'Wait', { details: [{}, { retryDelay: '12s' }] }), 12_000],
])('reads how long to wait from shape %#', (error, wait) => {
  expect(describeFailure(error).retryAfterMs).toBe(wait);
});

describe('retries of a model call', () => {
  const policy = { maxAttempts: 4, shouldRetry: getRetryDelay };
  const createOverloadError = (seconds, headers = {}) =>
    createHttpError(503, 'Busy', { 'retry-after': `${seconds}`, ...headers });

  test('gives the first success', async () => {
    const attempt = vi
      .fn()
      .mockRejectedValueOnce(createOverloadError(0))
      .mockResolvedValue('answer');
    expect(await withRetries(attempt, policy)).toBe('answer');
  });

  test.each([
    ['a lasting outage', createOverloadError(0), {}, 4],
    ['a permanent failure', createErrorBody(401, 'No'), {}, 1],
    ['advice not to retry', createOverloadError(0, { 'x-should-retry': 'false' }), {}, 1],
    ['a long wait', createOverloadError(3600), {}, 1],
    ['an answer that has begun', createOverloadError(0), { shouldRetry: () => false }, 1],
  ])('gives up on %s', async (_, error, options, attempts) => {
    const attempt = vi.fn().mockRejectedValue(error);
    await expect(withRetries(attempt, { ...policy, ...options })).rejects.toBe(error);
    expect(attempt).toHaveBeenCalledTimes(attempts);
  });

  test('stops waiting when it is aborted', async () => {
    const attempt = vi.fn().mockRejectedValue(createOverloadError(60));
    await expect(
      withRetries(attempt, { ...policy, signal: AbortSignal.timeout(1) }),
    ).rejects.toThrow(/abort/);
    expect(attempt).toHaveBeenCalledOnce();
  });
});
