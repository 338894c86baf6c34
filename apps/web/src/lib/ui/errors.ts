import { t } from '#lib/language.svelte.ts';
import { describeError } from '@satchel/client/labels';

/** An error whose message is already localized. */
export class DisplayError extends Error {}

export const getErrorMessage = (error: unknown) =>
  error instanceof DisplayError ? error.message : describeError(t, error);
