import type { OcrLanguages, WordPositions } from '@satchel/ocr';
import { attachmentProcedure, defineTask } from '@satchel/plugin';
import { z } from 'zod';

/** Word positions are not stored, so a scanned page is recognized again when it is highlighted. */
export function createScannedWords(languages: OcrLanguages) {
  const task = defineTask(async ({ bytes }, pageNumber: number): Promise<WordPositions | null> => {
    const [{ createOcrEngine, locateWords }, { openDocument, openPage }, { renderForOcr }] =
      await Promise.all([
        import('@satchel/ocr'),
        import('./pdfium/document.ts'),
        import('./recognize-page.ts'),
      ]);
    using document = openDocument(bytes);
    using page = openPage(document, pageNumber);
    await using engine = createOcrEngine(languages);
    return page ? await locateWords(renderForOcr(page), engine) : null;
  });

  /** Returns null unless the text of the page came from OCR. */
  const procedure = attachmentProcedure
    .input(z.object({ page: z.int32().min(1) }))
    .query(async ({ ctx: { files, attachment }, input: { page } }) => {
      const { sections } = await files.read(attachment.id, { from: page, to: page });
      const isScan = languages.codes.length > 0 && sections[0]?.note?.startsWith('Read by OCR');
      return isScan ? files.runTask(task, attachment.id, page) : null;
    });

  return { task, procedure };
}
