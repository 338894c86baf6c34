import { Refusal, type Picture, type ViewOptions } from '@satchel/plugin';
import { renderPageImage } from './page-image.ts';
import { createDamagedRefusal, openDocument, openPage } from './pdfium/document.ts';

export async function viewPdf(bytes: Uint8Array, options: ViewOptions): Promise<Picture> {
  const { section = 1 } = options;
  using document = openDocument(bytes);
  if (!Number.isInteger(section) || section < 1 || section > document.pageCount) {
    throw new Refusal('not_found', `It has no page ${section}; the last is ${document.pageCount}.`);
  }
  using page = openPage(document, section);
  if (!page) throw createDamagedRefusal();
  return await renderPageImage(page, options);
}
