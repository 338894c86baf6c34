import type { ReasoningEffort } from '@satchel/client';
import { SvelteMap } from 'svelte/reactivity';

const storageKey = 'reasoningEfforts';

/** The effort that was last chosen in this browser, by model id. */
const chosenEfforts = new SvelteMap<string, ReasoningEffort>(
  JSON.parse(localStorage.getItem(storageKey) ?? '[]') as [string, ReasoningEffort][],
);

export const getReasoningEffort = (modelId: string) => chosenEfforts.get(modelId);

/** An undefined `effort` leaves the choice to the provider. */
export function setReasoningEffort(modelId: string, effort: ReasoningEffort | undefined) {
  if (effort) chosenEfforts.set(modelId, effort);
  else chosenEfforts.delete(modelId);
  localStorage.setItem(storageKey, JSON.stringify([...chosenEfforts]));
}
