import type { Picture, ViewOptions } from '@satchel/plugin';
import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { buffer } from 'node:stream/consumers';
import { sections, type SectionRow, type StoredImage } from '../db/schema/files.ts';
import { createKeyedQueue } from '../runtime/concurrency.ts';
import { getImageLimits } from '../runtime/limits.ts';
import { isTransientError } from '../runtime/refusals.ts';
import type { Attachment } from './attachments/find.ts';
import type { FileContext } from './context.ts';
import { locateSection } from './entries/open.ts';
import { openContent } from './stored-content.ts';
import { runInWorker } from './worker-calls.ts';

/** Provides thumbnails, page images and resized images, with a per-process in-memory cache. */
export function createImageService(context: FileContext) {
  const { db, events, limits } = context;
  const enqueueForUser = createKeyedQueue(limits.maxParallelImageFits, limits.maxParallelImageFits);
  const serializeRecognition = createKeyedQueue(1);
  const inFlight = new Map<string, Promise<Picture>>();
  const cache = new LRUCache<string, Picture>({
    maxSize: Math.max(1, limits.imageCacheBytes),
    sizeCalculation: ({ bytes }) => bytes.length + 1,
  });
  events.subscribe('files-deleted', (fileIds) => {
    for (const entries of [cache, inFlight])
      for (const key of [...entries.keys()])
        if (fileIds.some((id) => key.startsWith(id))) entries.delete(key);
  });

  async function renderImage(container: Attachment, overrides: Partial<ViewOptions>) {
    const { attachment, section } = await locateSection(context, container, overrides.section);
    const options = { ...getImageLimits(limits), ...overrides, section };
    const { file, extraction, ownerId, entry } = attachment;
    const entryKey = entry?.route.map(({ entryIndex }) => entryIndex).join('/');
    const key = [
      file.id,
      extraction.id,
      entryKey,
      section,
      options.maxSide,
      options.maxBytes,
    ].join();
    const cached = cache.get(key) ?? inFlight.get(key);
    if (cached) return cached;
    const rendering = enqueueForUser(ownerId, () =>
      runInWorker(context, attachment, {}, (worker, input) => worker.call('view', input, options)),
    );
    inFlight.set(key, rendering);
    try {
      const image = await rendering;
      // Caches `image` only if the file was not deleted during rendering.
      if (inFlight.has(key)) cache.set(key, image);
      return image;
    } finally {
      inFlight.delete(key);
    }
  }

  return {
    renderImage,

    /** Loads the stored image of `section`, resized if it exceeds `maxBytes` or `maxImageSide`. */
    async loadSectionImage(
      attachment: Attachment,
      { section, stored, maxBytes }: { section: number; stored: StoredImage; maxBytes: number },
    ): Promise<Picture> {
      const { mediaType, width, height, size, isFile } = stored;
      if (size > maxBytes || Math.max(width, height) > limits.maxImageSide)
        return renderImage(attachment, { section, maxBytes });
      const stream = await openContent(context, attachment, {
        section: isFile ? undefined : section,
      });
      return { mediaType, width, height, bytes: await buffer(stream) };
    },

    /**
     * Sets `recognizedText` on image `rows` without text, and stores it so that prompts are
     * reproducible.
     */
    async addRecognizedText(container: Attachment, rows: SectionRow[]) {
      for (const row of rows.filter(({ image, text }) => image && !text)) {
        if (row.recognizedText !== null) continue;
        const { attachment, section } = await locateSection(context, container, row.number);
        if (!context.registry.getPlugin(attachment.extraction.pluginId)?.recognizeText) continue;
        const options = { ...getImageLimits(limits), section };
        const key = [attachment.fileId, row.extractionId, row.number].join();
        const isRow = and(
          eq(sections.extractionId, row.extractionId),
          eq(sections.number, row.number),
        );
        // A preview and a send often request it concurrently. The second reuses the first's result.
        row.recognizedText = await serializeRecognition(key, async () => {
          const [stored] = await db
            .select({ text: sections.recognizedText })
            .from(sections)
            .where(isRow);
          if (stored?.text !== null) return stored?.text ?? null;
          const recognizedText = await runInWorker(context, attachment, {}, (worker, input) =>
            worker.call('recognizeText', input, options),
          ).catch((error: unknown) => (isTransientError(error) ? null : ''));
          await db.update(sections).set({ recognizedText }).where(isRow);
          return recognizedText;
        });
      }
    },
  };
}
