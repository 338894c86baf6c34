import { toRefusal } from '../../runtime/refusals.ts';

/** Bounds both the queries of a fast download, and the delay of a revocation. */
const checkIntervalMs = 250;

/** Aborts the body of `response` once `assertAccess` rejects. */
export function guardBody(response: Response, assertAccess: () => Promise<unknown>) {
  let checkedAt = performance.now();
  const guard = new TransformStream<Uint8Array, Uint8Array>({
    async transform(chunk, controller) {
      if (performance.now() - checkedAt > checkIntervalMs) {
        // The HTTP server prints this error, so it must contain no user data.
        await assertAccess().catch((error: unknown) => Promise.reject(toRefusal(error)));
        checkedAt = performance.now();
      }
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(guard), response);
}
