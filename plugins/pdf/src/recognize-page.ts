import { classifyImage, type OcrResult, type PageRecognizer } from '@satchel/ocr';
import type { Section } from '@satchel/plugin';
import type { DocumentPage } from './document/read-pages.ts';
import { openPage, type Document, type Page } from './pdfium/document.ts';
import { hideText } from './pdfium/graphics.ts';
import { getPageSize, renderGrayscalePage, renderPage } from './pdfium/render.ts';
import { getContainedRatio } from './text-layer/text-quality.ts';

/** A4 at 300 dpi for OCR, and at 72 dpi for classification. */
const pixelCounts = { ocr: 8_700_000, preview: 500_000 };
/** The maximum side in pixels, below Tesseract's limit of 32,767. */
const maxSide = 20_000;
/** In a shorter document, the first page is content rather than a cover. */
const minBookPageCount = 20;

/** Returns the scale that gives `page` about `pixelCount` pixels. A scan's page size is arbitrary. */
function getScale(page: Page, pixelCount: number) {
  const { width, height } = getPageSize(page);
  return Math.min(Math.sqrt(pixelCount / (width * height)), maxSide / Math.max(width, height));
}

export const renderForOcr = (page: Page) =>
  renderGrayscalePage(page, getScale(page, pixelCounts.ocr));

/**
 * Returns the final section of a page whose text layer is sparse or garbled. If `recognizePage` is
 * undefined, OCR is disabled.
 */
export async function recognizeSection(
  document: Document,
  source: DocumentPage,
  recognizePage: PageRecognizer | undefined,
): Promise<Section> {
  const { section } = source;
  using page = openPage(document, section.number);
  if (!page) return section;

  if (source.defect === 'garbled') {
    if (!recognizePage)
      return { ...section, note: 'This text may be garbled, and OCR is off.', unread: true };
    const result = await recognizePage(renderForOcr(page));
    const { rawText } = result;
    const isConfirmed =
      getContainedRatio(section.text, rawText) > 0.5 ||
      (rawText.length > 100 && getContainedRatio(rawText, section.text) > 0.5);
    return isConfirmed ? section : createOcrSection({ ...source, elements: [] }, result);
  }

  using _hiddenText = hideText(page);
  const kind = await classifyImage(await renderPage(page, getScale(page, pixelCounts.preview)));
  if (kind === 'blank') return section.text ? section : { ...section, note: 'This page is blank.' };
  // Text on a colorful background is a slide or a cover, not a stamp on a scan.
  const isCover = section.number === 1 && document.pageCount > minBookPageCount;
  if (kind === 'photo' || (kind === 'artwork' && (section.text || isCover)))
    return section.text ? section : { ...section, note: 'This page is a picture.', unread: true };
  if (!recognizePage)
    return { ...section, note: 'This page is a picture, and OCR is off.', unread: true };

  const result = await recognizePage(renderForOcr(page));
  const isIllustration = !result.elements.length && result.rawText.length < 100;
  const isSearchable = getContainedRatio(result.rawText, section.text) > 0.8;
  return section.text && (isIllustration || isSearchable)
    ? section
    : createOcrSection(source, result);
}

function createOcrSection(source: DocumentPage, { elements, illegibleRatio }: OcrResult): Section {
  const section = source.createSection([...source.elements, ...elements]);
  if (!elements.length) return { ...section, note: 'OCR could not read this page.', unread: true };
  if (illegibleRatio > 0.1)
    return { ...section, note: 'Read by OCR, but only in part.', unread: true };
  return { ...section, note: 'Read by OCR.' };
}
