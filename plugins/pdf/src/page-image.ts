import type { Picture, ReadingLimits, Section } from '@satchel/plugin';
import { openPage, type Document, type Page } from './pdfium/document.ts';
import { getPageSize, renderPage } from './pdfium/render.ts';
import type { TextLayer } from './text-layer/extract-page.ts';

/**
 * In a document of up to this many pages, every illustrated page has an image. The host applies the
 * model's budget.
 */
const maxShortPageCount = 20;
/**
 * The image limit for a longer document, in which only pages without extracted text have an image.
 */
const maxImageCount = 10;
/**
 * The maximum side in pixels. It suffices for a figure whose labels are in the text layer, at a
 * third of the tokens.
 */
const maxIllustrationSide = 1200;

/** Returns a function that adds the page's image to each section that needs one, in order. */
export function createImageAttacher(
  document: Document,
  options: ReadingLimits & { picturesBefore: number },
) {
  const isShort = document.pageCount <= maxShortPageCount;
  let imageCount = options.picturesBefore;

  return async (section: Section, { illustration }: TextLayer): Promise<Section> => {
    const isIllustrated = illustration === 'drawing' || illustration === 'image';
    const needsImage = isShort
      ? section.unread || isIllustrated
      : section.unread && imageCount < maxImageCount;
    using page = needsImage ? openPage(document, section.number) : undefined;
    if (!page) return section;
    imageCount++;
    const maxSide = section.unread
      ? options.maxSide
      : Math.min(options.maxSide, maxIllustrationSide);
    return { ...section, picture: await renderPageImage(page, { ...options, maxSide }) };
  };
}

/**
 * Renders `page` within `limits`. An oversized image is rendered at a lower resolution, which keeps
 * text more legible than a lower quality.
 */
export async function renderPageImage(page: Page, limits: ReadingLimits): Promise<Picture> {
  const size = getPageSize(page);
  for (let side = limits.maxSide; ;) {
    const pipeline = await renderPage(page, side / Math.max(size.width, size.height));
    const { data, info } = await pipeline
      .jpeg({ quality: 85 })
      .toBuffer({ resolveWithObject: true });
    if (data.length <= limits.maxBytes || side <= 1) {
      return { mediaType: 'image/jpeg', bytes: data, width: info.width, height: info.height };
    }
    side = Math.floor(side * 0.9 * Math.sqrt(limits.maxBytes / data.length));
  }
}
