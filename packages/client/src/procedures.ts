import { createTRPCClient, httpLink, splitLink, type TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { observable } from '@trpc/server/observable';
import type { Connection } from './connection.ts';
import { toSatchelError, parseWireError } from './error.ts';
import { subscriptionLink } from './subscription-link.ts';

// Escaping can make an input nine times longer, and proxies refuse a request line of 8 KB.
const maxInputInUrl = 800;

/** Converts failures after the response headers: a truncated body, or one that is not JSON. */
const errorLink: TRPCLink<AnyTRPCRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) =>
      next(op).subscribe({
        next: (value) => observer.next(value),
        complete: () => observer.complete(),
        error: (error) =>
          observer.error(
            toSatchelError(
              error.cause instanceof SyntaxError ? parseWireError(undefined) : error,
              op.signal,
            ),
          ),
      }),
    );

export function createProcedures(connection: Connection) {
  const http = { url: `${connection.api}/trpc`, fetch: connection.request };
  return createTRPCClient<AnyTRPCRouter>({
    links: [
      splitLink({
        condition: ({ type }) => type === 'subscription',
        true: subscriptionLink(connection),
        false: [
          errorLink,
          splitLink({
            condition: ({ input }) => JSON.stringify(input ?? null).length > maxInputInUrl,
            true: httpLink({ ...http, methodOverride: 'POST' }),
            false: httpLink(http),
          }),
        ],
      }),
    ],
  });
}
