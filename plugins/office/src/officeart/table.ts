import { formatTable } from '@satchel/plugin/document';
import type { Shape } from '../content/shapes.ts';

/**
 * Assembles a table from `shapes`. PPT stores a table as a group of rectangles and lines, whose
 * edges define the grid.
 */
export function assembleTable(shapes: Shape[]) {
  const cells = shapes.flatMap(({ box, blocks, ends }) =>
    box && !ends ? { ...box, text: blocks.join('\n') } : [],
  );
  const listEdges = (edge: 'top' | 'left') =>
    [...new Set(cells.map((cell) => Math.round(cell[edge])))].sort((a, b) => a - b);
  const [tops, lefts] = [listEdges('top'), listEdges('left')];
  const countSpannedEdges = (edges: number[], start: number, end: number) =>
    edges.filter((edge) => Math.round(start) <= edge && edge < end - 1).length;

  const rows = tops.map((rowTop) =>
    cells
      .filter(({ top }) => Math.round(top) === rowTop)
      .sort((a, b) => a.left - b.left)
      .map(({ text, left, right, top, bottom }) => ({
        text,
        columnSpan: countSpannedEdges(lefts, left, right),
        rowSpan: countSpannedEdges(tops, top, bottom),
      })),
  );
  return [formatTable(rows)].filter(Boolean);
}
