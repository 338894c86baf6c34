import { getBoundingBox, getHeight, getOverlapX, getOverlapY, type Box } from './box.ts';
import { splitIntoRuns } from './collections.ts';
import { isProse } from './columns.ts';
import { getLineText, type Line } from './lines.ts';
import type { Table } from './tables/table.ts';
import { rightToLeftPattern } from './word.ts';

/** A run of vertically consecutive lines, or a table. */
export interface Block {
  lines: Line[];
  box: Box;
  table?: Table;
}

export const groupIntoBlocks = (lines: Line[]): Block[] =>
  splitIntoRuns(
    lines,
    ({ box }, { box: above }) =>
      box.top < above.top &&
      above.bottom - box.top < 3 * getHeight(box) &&
      getOverlapX(above, box) > 0,
  ).map((run) => ({ lines: run, box: getBoundingBox(run) }));

/**
 * Sorts `blocks` into reading order. Content order nearly always matches it, so a stable insertion
 * sort moves a block only past blocks that it clearly precedes.
 */
export function sortBlocks(blocks: Block[]): Block[] {
  const sorted: Block[] = [];
  for (const block of blocks) {
    const index = sorted.findLastIndex((earlier) => !precedesBlock(block, earlier)) + 1;
    sorted.splice(index, 0, block);
  }
  return sorted;
}

function precedesBlock(a: Block, b: Block) {
  if (getOverlapX(a.box, b.box) > 0) {
    const tolerance = a.lines[0] ? getHeight(a.lines[0].box) / 2 : 0;
    return a.box.bottom > b.box.top - tolerance;
  }
  const isSideBySide = getOverlapY(a.box, b.box) > Math.min(getHeight(a.box), getHeight(b.box)) / 2;
  if (!isSideBySide || !isProse(a.lines) || !isProse(b.lines)) return false;
  const isRightToLeft = [...a.lines, ...b.lines].some((line) =>
    rightToLeftPattern.test(getLineText(line)),
  );
  return !isRightToLeft && a.box.left < b.box.left;
}
