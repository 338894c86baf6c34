import { analyzePage, getArea, type PageElement } from '@satchel/layout';
import { markdown } from '@satchel/plugin';
import { hasAnnotations, openPage, type Document } from '../pdfium/document.ts';
import { readPageContent } from './page-content.ts';
import { isGarbledText } from './text-quality.ts';

/** The result of extracting one page without rendering it. */
export interface TextLayer {
  elements: PageElement[];
  /** The kind of non-text content on the page. A backdrop fills the page behind its text. */
  illustration?: 'drawing' | 'image' | 'backdrop';
  /** The reason that `elements` may be incomplete. */
  defect?: 'damaged' | 'garbled' | 'sparse';
}

export function extractPage(document: Document, pageNumber: number): TextLayer {
  using page = openPage(document, pageNumber);
  if (!page) return { elements: [], defect: 'damaged' };
  const { content, graphics, hasDrawing, remarks, plainText, unmappedCount } =
    readPageContent(page);
  const elements = analyzePage(content);

  const imageAreas = graphics.images.map((box) => getArea(box) / getArea(page.box));
  const coverage = imageAreas.reduce((sum, area) => sum + area, 0);
  const shapeCount = graphics.curves.length + graphics.shading.length + graphics.rules.length;
  const { length } = plainText;
  // A scanned page whose only text is a stamp, a header or a page number is classified as sparse.
  const isSparse =
    (!length && (shapeCount >= 20 || graphics.images.length > 0 || hasAnnotations(page))) ||
    (length < 500 && coverage >= 0.5) ||
    (length < 100 && coverage >= 0.2) ||
    (length < 40 && shapeCount >= 300);
  const defect = isGarbledText(plainText, unmappedCount)
    ? 'garbled'
    : isSparse
      ? 'sparse'
      : undefined;

  // Glyph outlines are not a drawing, but only OCR can distinguish them.
  if (hasDrawing && !defect) remarks.unshift(markdown.leftOut('Chart or drawing'));
  if (remarks.length) elements.push({ kind: 'text', text: remarks.join('\n') });

  const hasImage = coverage >= 0.1 || imageAreas.some((area) => area >= 0.04);
  const imageKind = coverage >= 0.9 ? 'backdrop' : 'image';
  return {
    elements,
    defect,
    illustration: hasDrawing ? 'drawing' : hasImage ? imageKind : undefined,
  };
}
