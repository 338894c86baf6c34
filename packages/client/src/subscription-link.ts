import type { Operation, OperationResultEnvelope, TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { observable } from '@trpc/server/observable';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { Connection } from './connection.ts';
import {
  toSatchelError,
  parseWireError,
  type ErrorReason,
  SatchelError,
  type WireError,
} from './error.ts';
import { sleep } from './sleep.ts';

type Result = OperationResultEnvelope<unknown, SatchelError>['result'];

// The server pings every 10 s, so a longer idle period means that the connection is dead.
const idleTimeoutMs = 25_000;
const transientReasons: ErrorReason[] = ['network', 'unavailable', 'internal', 'busy'];

/**
 * Runs subscriptions over `fetch`, with reconnection. tRPC's own link needs an `EventSource`, which
 * cannot send an API key, hides the refusal reason, and does not retry after a proxy's 502.
 */
export function subscriptionLink(connection: Connection): TRPCLink<AnyTRPCRouter> {
  return () =>
    ({ op }) =>
      observable((observer) => {
        const teardown = new AbortController();
        const signal = AbortSignal.any(
          op.signal ? [op.signal, teardown.signal] : [teardown.signal],
        );
        runSubscription(connection, op, signal, (result) => observer.next({ result })).then(
          () => observer.complete(),
          (error: SatchelError) => observer.error(error),
        );
        return () => teardown.abort();
      });
}

async function runSubscription(
  { api, request }: Connection,
  { path, input, context }: Operation,
  signal: AbortSignal,
  emit: (result: Result) => void,
) {
  const query = input === undefined ? '' : `?input=${encodeURIComponent(JSON.stringify(input))}`;
  const maxAttempts = Number(context.maxAttempts ?? Infinity);
  const headers = new Headers({ accept: 'text/event-stream' });
  const openStream = (signal: AbortSignal) =>
    request(`${api}/trpc/${path}${query}`, { headers, signal });

  emit({ type: 'state', state: 'connecting', error: null });
  for (let attempts = 0; !signal.aborted;) {
    try {
      for await (const { event, id, data } of readEvents(openStream, signal)) {
        if (event === 'return') return emit({ type: 'stopped' });
        if (event === 'serialized-error') throw parseWireError(JSON.parse(data) as WireError);
        if (event === 'connected') {
          emit({ type: 'started' });
          emit({ type: 'state', state: 'pending', error: null });
          continue;
        }
        attempts = 0;
        if (event) continue;
        const value: unknown = data ? JSON.parse(data) : undefined;
        if (id) headers.set('last-event-id', id);
        emit(id ? { id, data: { id, data: value } } : { data: value });
      }
    } catch (error) {
      if (signal.aborted) return;
      const isTransient = error instanceof SatchelError && transientReasons.includes(error.reason);
      if (!isTransient || ++attempts >= maxAttempts) throw error;
      emit({ type: 'state', state: 'connecting', error });
      await sleep(Math.min(100 * 2 ** attempts, 5000), signal);
    }
  }
}

/** Yields the events of one connection, and throws when it closes or times out. */
async function* readEvents(
  openStream: (signal: AbortSignal) => Promise<Response>,
  signal: AbortSignal,
) {
  const connection = new AbortController();
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const startIdleTimer = () => setTimeout(() => connection.abort(), idleTimeoutMs);
  let idleTimer = startIdleTimer();
  try {
    const { body } = await openStream(AbortSignal.any([signal, connection.signal]));
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      clearTimeout(idleTimer);
      idleTimer = startIdleTimer();
      parser.feed(chunk);
      yield* events.splice(0);
    }
    throw new Error('The stream ended early.');
  } catch (error) {
    throw toSatchelError(connection.signal.aborted ? undefined : error);
  } finally {
    clearTimeout(idleTimer);
    connection.abort();
  }
}
