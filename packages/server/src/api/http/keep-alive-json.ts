import { setTimeout as sleep } from 'node:timers/promises';

/** Proxies time out an idle response after a minute, and Node's fetch after five. */
const keepAliveIntervalMs = 20_000;

/**
 * Responds with the JSON of `work`. After `intervalMs`, the response starts as a 200 and is kept
 * alive with spaces. `recoverFromError` maps an error to a value, or rethrows it until then.
 */
export async function createKeepAliveJsonResponse<Value>(
  work: Promise<Value>,
  recoverFromError: (error: unknown, hasResponseStarted: boolean) => Value,
  intervalMs = keepAliveIntervalMs,
) {
  let hasResponseStarted = false;
  const json = work
    .catch((error: unknown) => recoverFromError(error, hasResponseStarted))
    .then(JSON.stringify);
  const waitForChunk = () => Promise.race([json, sleep(intervalMs, ' ', { ref: false })]);
  const headers = { 'content-type': 'application/json', 'x-accel-buffering': 'no' };

  const first = await waitForChunk();
  if (first !== ' ') return new Response(first, { headers });
  hasResponseStarted = true;
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(Buffer.from(first)),
    async pull(controller) {
      const text = await waitForChunk();
      controller.enqueue(Buffer.from(text));
      if (text !== ' ') controller.close();
    },
  });
  return new Response(body, { headers });
}
