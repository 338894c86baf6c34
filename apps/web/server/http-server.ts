import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from 'node:http';

const checkIntervalMs = 1000;
/**
 * Fewer bytes per `bodyTimeoutMs` count as a stall, so that a slow client cannot exhaust
 * connections.
 */
const minProgressBytes = 1024;

/**
 * Creates a server that applies `bodyTimeoutMs` to stalls in a request body, not to its total
 * duration.
 */
export function createHttpServer(listener: RequestListener, bodyTimeoutMs: number) {
  // With `requestTimeout: 0`, `headersTimeout` would default to 0 too.
  const options = { requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 65_000 };
  return createServer(options, (request, response) => {
    destroyOnStall(request, response, bodyTimeoutMs);
    listener(request, response);
  });
}

function destroyOnStall(request: IncomingMessage, response: ServerResponse, timeoutMs: number) {
  const { socket } = request;
  const getProgress = () => ({ bytesRead: socket.bytesRead, time: performance.now() });
  let lastProgress = getProgress();

  const timer = setInterval(() => {
    // Buffered data means that the handler is applying backpressure, not that the client stalled.
    const isBackpressured = request.readableLength > 0 && !response.writableEnded;
    if (request.complete || socket.destroyed) clearInterval(timer);
    else if (isBackpressured || socket.bytesRead - lastProgress.bytesRead >= minProgressBytes) {
      lastProgress = getProgress();
    } else if (performance.now() - lastProgress.time > timeoutMs) socket.destroy();
  }, checkIntervalMs).unref();
}
