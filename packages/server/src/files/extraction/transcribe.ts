import { Refusal, type Transcript } from '@satchel/plugin';
import { buffer } from 'node:stream/consumers';
import { describeFailure, getRetryDelay } from '../../models/failures.ts';
import { withRetries } from '../../runtime/retry.ts';
import type { FileContext } from '../context.ts';
import { createNoTranscriberRefusal } from '../identify.ts';
import { openContent, type ExtractedFile } from '../stored-content.ts';

const maxAttempts = 3;

/** Sends a stored recording to the transcriber model. It runs here, since workers have no keys. */
export async function transcribeFile(
  context: FileContext,
  source: ExtractedFile,
): Promise<Transcript> {
  const { limits, models, shutdownSignal } = context;
  const { mediaType } = source.extraction;
  const transcriber = await models.resolveTaskModel('transcriberModel');
  if (!transcriber) throw createNoTranscriberRefusal(mediaType);
  const audio = await buffer(await openContent(context, source));
  const signal = AbortSignal.any([shutdownSignal, AbortSignal.timeout(limits.providerTimeoutMs)]);
  try {
    // The SDK's `transcribe` would detect the type again, and would treat silence as an error.
    const { text, segments } = await withRetries(
      async () => transcriber.model.doGenerate({ audio, mediaType, abortSignal: signal }),
      { maxAttempts, signal, shouldRetry: getRetryDelay },
    );
    return { text, segments };
  } catch (error) {
    const cause = signal.aborted ? 'It did not answer in time.' : describeFailure(error).message;
    throw new Refusal('unreadable', `${transcriber.id} could not transcribe it. ${cause}`);
  }
}
