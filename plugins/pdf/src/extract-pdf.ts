import { createOcrEngine, createPageRecognizer, type OcrLanguages } from '@satchel/ocr';
import {
  Refusal,
  type DeferredOptions,
  type FileSummary,
  type ProcessOptions,
  type Section,
} from '@satchel/plugin';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { readPages, type DocumentPage } from './document/read-pages.ts';
import { createImageAttacher } from './page-image.ts';
import { createDamagedRefusal, openDocument, type Document } from './pdfium/document.ts';
import { hasEmbeddedFiles } from './pdfium/embedded-files.ts';
import { readContents, readDocumentNotes } from './pdfium/metadata.ts';
import { recognizeSection } from './recognize-page.ts';
import { extractPage } from './text-layer/extract-page.ts';

/**
 * Each concurrent page uses a Tesseract thread, and a third would approach the worker's memory
 * limit.
 */
const ocrConcurrency = Math.min(2, availableParallelism());

/** Yields the text layers. A page that may need OCR is deferred, without being rendered. */
export async function* extractPdf(
  bytes: Uint8Array,
  hasOcr: boolean,
  options: ProcessOptions,
): AsyncGenerator<FileSummary | Section> {
  using document = openDocument(bytes);
  const { pageCount } = document;
  const hasEntries = hasEmbeddedFiles(document);
  if (!hasOcr && !hasEntries && !hasTextLayer(document)) {
    throw new Refusal(
      'no_text',
      'It has no text layer, and OCR is off on this server. Attach a searchable copy, or its pages as images.',
    );
  }
  const { bookmarks, outline } = readContents(document);
  yield {
    kind: 'summary',
    unit: 'page',
    sectionCount: pageCount,
    notes: readDocumentNotes(document),
    metadata: outline,
    ...(hasEntries && { hasEntries }),
  };

  const attachImage = createImageAttacher(document, options);
  async function finishPage(page: DocumentPage): Promise<Section> {
    const { section, defect } = page;
    if (defect === 'damaged') return { ...section, note: 'This page is damaged.', unread: true };
    if (defect && hasOcr) return { ...section, text: '', note: undefined, deferred: true };
    return attachImage(defect ? await recognizeSection(document, page, undefined) : section, page);
  }

  let hasContent = hasEntries || options.from > 1;
  let hasDamagedPage = false;
  for await (const page of readPages(document, bookmarks, pageCount, options.signal)) {
    if (page.section.number < options.from) continue;
    const section = await finishPage(page);
    hasContent ||= Boolean(section.text || section.picture || section.deferred);
    hasDamagedPage ||= page.defect === 'damaged';
    if (section.number === pageCount && !hasContent) {
      throw hasDamagedPage
        ? createDamagedRefusal()
        : new Refusal('no_text', 'All of its pages are blank. Check that it is the right file.');
    }
    yield section;
  }
}

/** Yields the deferred pages in order, and runs OCR on several of them concurrently. */
export async function* extractDeferredPages(
  bytes: Uint8Array,
  languages: OcrLanguages,
  options: DeferredOptions,
): AsyncGenerator<Section> {
  using document = openDocument(bytes);
  const pending: { page: DocumentPage; result: Promise<Section> }[] = [];
  await using stack = new AsyncDisposableStack();
  // In-flight pages must close before their document. Stopping the engine aborts them.
  stack.defer(async () => void (await Promise.allSettled(pending.map(({ result }) => result))));
  const recognizePage = createPageRecognizer(stack.use(createOcrEngine(languages, options.signal)));
  const limit = pLimit({ concurrency: ocrConcurrency, rejectOnClear: true });
  stack.defer(limit.clearQueue);
  const attachImage = createImageAttacher(document, options);

  async function* drainPendingPages(length: number) {
    while (pending.length > length)
      for (const { page, result } of pending.splice(0, 1)) yield attachImage(await result, page);
  }

  const { bookmarks } = readContents(document);
  const lastPageNumber = options.sections.at(-1) ?? 0;
  const pageNumbers = new Set(options.sections);
  for await (const page of readPages(document, bookmarks, lastPageNumber, options.signal)) {
    if (!pageNumbers.has(page.section.number)) continue;
    const result = limit(recognizeSection, document, page, recognizePage);
    // A rejection is handled when `drainPendingPages` awaits this page.
    result.catch(() => {});
    pending.push({ page, result });
    // The queue is longer than the thread count, so that a slow page leaves no thread idle.
    yield* drainPendingPages(2 * ocrConcurrency);
  }
  yield* drainPendingPages(0);
}

function hasTextLayer(document: Document) {
  for (let pageNumber = 1; pageNumber <= document.pageCount; pageNumber++)
    if (extractPage(document, pageNumber).elements.length) return true;
  return false;
}
