import type { Bbox } from 'tesseract.js';

interface Positioned {
  bbox: Bbox;
}

const isAbove = (a: Bbox, b: Bbox) => a.y1 <= b.y0 && a.x0 < b.x1 && b.x0 < a.x1;
const isLeftOf = (a: Bbox, b: Bbox) => a.x1 < b.x0 && Math.abs(a.y1 - b.y1) < (a.y1 - a.y0) / 2;
const hasWideAspectRatio = ({ x0, x1, y0, y1 }: Bbox) => x1 - x0 > 10 * (y1 - y0);

/**
 * Sorts `paragraphs` so that each follows all those above it, otherwise preserving Tesseract's
 * order. Tesseract can assign a heading below two columns to the first column.
 */
export function sortParagraphs<Paragraph extends Positioned>(paragraphs: Paragraph[]): Paragraph[] {
  const boxes = paragraphs.map(({ bbox }) => bbox);
  const remaining = paragraphs.map((paragraph) => ({
    paragraph,
    box: widenHeading(paragraph.bbox, boxes),
  }));
  const ordered: Paragraph[] = [];
  while (remaining.length) {
    const next = remaining.findIndex(
      ({ box }) => !remaining.some((other) => isAbove(other.box, box)),
    );
    ordered.push(...remaining.splice(Math.max(0, next), 1).map(({ paragraph }) => paragraph));
  }
  return ordered;
}

/**
 * Extends a heading's `box` to the width of the paragraph below it. A heading is closer to that
 * paragraph than to the one above.
 */
function widenHeading(box: Bbox, boxes: Bbox[]): Bbox {
  const [below] = boxes.filter((other) => isAbove(box, other)).sort((a, b) => a.y0 - b.y0);
  const gapAbove =
    box.y0 - Math.max(0, ...boxes.filter((other) => isAbove(other, box)).map(({ y1 }) => y1));
  if (!below || below.y0 - box.y1 >= gapAbove || box.y1 - box.y0 > 2 * gapAbove) return box;
  return { ...box, x0: Math.min(box.x0, below.x0), x1: Math.max(box.x1, below.x1) };
}

/** Whether adjacent lines are mostly short, which indicates table cells, not columns of prose. */
export function splitsTable(lines: Positioned[]): boolean {
  const pairs = lines.flatMap(({ bbox: a }) =>
    lines
      .filter(({ bbox: b }) => isLeftOf(a, b))
      .map(({ bbox: b }) => hasWideAspectRatio(a) && hasWideAspectRatio(b)),
  );
  return pairs.length >= 3 && pairs.filter(Boolean).length < pairs.length / 4;
}
