import { Refusal } from '@satchel/plugin';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { SectionRow } from '../db/schema/files.ts';
import type { FileContext } from './context.ts';
import { findSectionEntry, getEntryInput } from './entries/locate.ts';
import { computeProgress, createExtractionState, getOpenOptions } from './extraction/progress.ts';
import { identifyFile } from './identify.ts';
import { getImageLimits } from '../runtime/limits.ts';
import { leaseWorker, openExtractionSession, type ExtractionSession } from '../workers/session.ts';

export type InspectContext = Pick<FileContext, 'registry' | 'workers' | 'limits' | 'log'>;

/** Runs the steps of an upload in memory, until the file has `maxTokens` and a section count. */
export async function extractLocalFile(
  context: InspectContext,
  { path, name }: { path: string; name: string },
  options: { maxTokens: number; recognizeText: boolean; userId?: string; signal?: AbortSignal },
) {
  const { workers, limits, registry } = context;
  const { maxTokens, recognizeText, userId = '', signal } = options;
  const { size } = await stat(path);
  const input = await identifyFile(context, { path: resolve(path), size }, name);
  const job = { userId, signal, pluginId: input.pluginId };
  const firstPass = await openExtractionSession(workers, job, input, getOpenOptions(limits));
  let extraction = createExtractionState(context, input, firstPass.summary);
  const sections: SectionRow[] = [];

  function hasEnoughTokens() {
    const leading = sections.slice(0, (extraction.deferredSections[0] ?? Infinity) - 1);
    return leading.reduce((sum, { tokens }) => sum + tokens, 0) > maxTokens;
  }

  async function runPass(session: ExtractionSession) {
    try {
      for (const { status } = extraction; ; session.advance()) {
        signal?.throwIfAborted();
        const batch = await session.peekBatch();
        extraction = { ...extraction, ...computeProgress(extraction, batch, limits) };
        for (const section of batch.sections)
          sections[section.number - 1] = { ...section, extractionId: '', recognizedText: null };
        if (extraction.status !== status || (extraction.sectionCount && hasEnoughTokens())) return;
      }
    } catch (error) {
      // At this stage an upload would already be accepted, so the error is a background extraction
      // failure.
      const wasAccepted = extraction.status === 'deferred' || extraction.tokens > maxTokens;
      if (!wasAccepted || !(error instanceof Refusal)) throw error;
      extraction.failure = error.message;
    } finally {
      await session.close();
    }
  }

  await runPass(firstPass);
  if (extraction.status === 'deferred' && !hasEnoughTokens())
    await runPass(
      await openExtractionSession(workers, job, input, getOpenOptions(limits, extraction)),
    );
  const { entries, replacement } = firstPass.summary;
  if (recognizeText) {
    using lease = await leaseWorker(workers, job);
    for (const section of sections.filter(({ image, text }) => image && !text)) {
      const located = findSectionEntry(extraction, section.number);
      const entry = located && entries?.[located.index];
      const source = entry
        ? { ...input, ...getEntryInput(registry, input, entries, entry) }
        : input;
      if (!registry.getPlugin(source.pluginId)?.recognizeText) continue;
      const viewOptions = {
        ...getImageLimits(limits),
        section: located?.section ?? section.number,
      };
      section.recognizedText = await lease.worker.call('recognizeText', source, viewOptions);
    }
  }
  return { extraction, sections, entries, size: replacement?.bytes.length ?? size };
}
