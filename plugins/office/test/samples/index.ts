import { documentSamples } from './documents.ts';
import { docxSamples } from './docx.ts';
import { slideSamples } from './slides.ts';
import { workbookSamples } from './workbooks.ts';

export const samples = Object.entries({
  ...docxSamples,
  ...documentSamples,
  ...slideSamples,
  ...workbookSamples,
}).map(([title, [file, expectedText]]) => ({ title, file, expectedText }));
