import { setTimeout as sleep } from 'node:timers/promises';
import type { Limits } from '../../runtime/limits.ts';
import type { SectionBatch } from '../../workers/protocol.ts';
import type { ExtractionSession } from '../../workers/session.ts';
import type { ExtractionState } from './progress.ts';

/** Extracts until there are `maxFileTokens`, the first pass ends, or `firstAnswerMs` has passed. */
export async function extractInForeground<State extends ExtractionState>(
  session: ExtractionSession,
  initialState: State,
  { maxFileTokens, firstAnswerMs }: Pick<Limits, 'maxFileTokens' | 'firstAnswerMs'>,
  addBatch: (state: State, batch: SectionBatch) => State | Promise<State>,
) {
  const remainingMs = Math.max(1, firstAnswerMs - session.getElapsedMs());
  const timeout = sleep(remainingMs, undefined, { ref: false });
  let state = initialState;
  while (state.status === initialState.status && state.tokens <= maxFileTokens) {
    // The first batch is always awaited, since it determines whether the file can be extracted.
    const batch = await Promise.race([
      ...(state.sectionsRead ? [timeout] : []),
      session.peekBatch(),
    ]);
    if (!batch) break;
    if (!batch.done) session.advance();
    state = await addBatch(state, batch);
  }
  return state;
}
