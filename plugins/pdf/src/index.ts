import { ocrEnvironment, resolveLanguages, type OcrOptions } from '@satchel/ocr/languages';
import { definePlugin, type Sample } from '@satchel/plugin';
import { outline } from './outline.ts';
import { createScannedWords } from './scanned-words.ts';

export type PdfOptions = OcrOptions;

/**
 * A PDF may be entirely ASCII, and PDF readers allow arbitrary bytes before the header of a binary
 * one.
 */
const isPdf = ({ head, text, signature }: Sample) =>
  text === undefined
    ? !signature && /%PDF-\d\.\d/.test(String.fromCharCode(...head.subarray(0, 1024)))
    : /^\s*%PDF-\d\.\d[^]*?\d\s+obj\b/.test(text);

export function pdfPlugin(options: PdfOptions = {}) {
  const languages = resolveLanguages(options);
  const scannedWords = createScannedWords(languages);

  return definePlugin({
    version: 3,
    accepts: [
      {
        mediaType: 'application/pdf',
        label: 'PDF',
        extensions: ['pdf'],
        sniff: isPdf,
      },
    ],
    environment: ocrEnvironment,
    instructions:
      'A PDF is shown as Markdown, page by page; its pictures and charts are not in that text. A table cell that spans columns or rows is in the first of them. Form values and comments are in square brackets. Pages that were read by OCR may hold misread letters or figures.',

    preload: async () => (await import('./warm-up.ts')).warmUp(),

    async *process(file, options) {
      const { extractPdf } = await import('./extract-pdf.ts');
      yield* extractPdf(file.bytes, languages.codes.length > 0, options);
    },

    async *processDeferred(file, options) {
      const { extractDeferredPages } = await import('./extract-pdf.ts');
      yield* extractDeferredPages(file.bytes, languages, options);
    },

    async *readEntries(file) {
      const { readEmbeddedFiles } = await import('./pdfium/embedded-files.ts');
      yield* readEmbeddedFiles(file.bytes);
    },

    async view(file, options) {
      const { viewPdf } = await import('./view-pdf.ts');
      return viewPdf(file.bytes, options);
    },

    tasks: { locateWords: scannedWords.task },
    procedures: { outline, scannedWords: scannedWords.procedure },
  });
}
