import { extractPdf } from './extract-pdf.ts';

/** Enough pages to start an extraction thread. */
const pageCount = 8;

/** A PDF whose pages have prose and a ruled table. PDFium rebuilds its cross-reference table. */
function createSamplePdf() {
  const prose = "(Each line of this sample is prose, and has 12 words in it.) '".repeat(30);
  const rows = '[(Item) -9000 (1,250.00) -9000 (4.5%)] TJ T* '.repeat(8);
  const content = `BT /F 11 Tf 14 TL 72 720 Td ${prose} T* T* ${rows} ET 72 160 400 125 re S`;
  const pageIds = Array.from({ length: pageCount }, (_, index) => `${index + 4} 0 R`);
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pageCount}/Kids[${pageIds.join(' ')}]/MediaBox[0 0 612 792]
      /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>>>>>>>`,
    `<</Length ${content.length}>>stream\n${content}\nendstream`,
    ...pageIds.map(() => '<</Type/Page/Parent 2 0 R/Contents 3 0 R>>'),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer<</Root 1 0 R>>\n%%EOF`);
}

/** Extracts a sample, since V8 compiles each of PDFium's functions only when it is first called. */
export const warmUp = () =>
  Array.fromAsync(
    extractPdf(createSamplePdf(), true, {
      from: 1,
      picturesBefore: 0,
      maxPixels: 1,
      maxSide: 1,
      maxBytes: 1,
      signal: new AbortController().signal,
    }),
  );
