import {
  createSatchelClient,
  SatchelError,
  type ErrorReason,
  type SatchelRouter,
} from '@satchel/client';
import type * as plugins from '@satchel/plugins';

export const client = createSatchelClient<SatchelRouter<typeof plugins>>({ url: '' });

export const hasErrorReason = (reason: ErrorReason, error: unknown) =>
  error instanceof SatchelError && error.reason === reason;

/** The output type of a query procedure. */
export type QueryOutput<Procedure extends { query(input: never): unknown }> = Awaited<
  ReturnType<Procedure['query']>
>;
