import type { Box } from './geometry.ts';

interface Positioned {
  box: Box;
}

/** Boxes that overlap by less than `maxOverlap` points are treated as disjoint. */
const maxOverlap = 6;

/** Orders items by recursive XY-cut: it splits them at the widest gap between rows or columns. */
export function sortByPosition<Item extends Positioned>(items: Item[]): Item[] {
  if (items.length < 2) return items;
  const rows = splitAtWidestGap(items, 'top', 'bottom');
  const columns = splitAtWidestGap(items, 'left', 'right');
  const { groups } = columns.gap > rows.gap && !isGrid(rows.sorted) ? columns : rows;
  if (groups.length > 1) return groups.flatMap(sortByPosition);

  // A background or a large image overlaps the other items, and masks the gaps between them.
  const getExtent = ({ box }: Item) => box.right - box.left + box.bottom - box.top;
  const largest = items.reduce((a, b) => (getExtent(b) > getExtent(a) ? b : a));
  const rest = sortByPosition(items.filter((item) => item !== largest));
  const index = rest.findIndex(({ box }) => box.bottom > largest.box.top + maxOverlap);
  return rest.toSpliced(index < 0 ? rest.length : index, 0, largest);
}

/**
 * Whether `sorted` forms three or more rows of aligned items, such as labels and values, which are
 * ordered row by row.
 */
function isGrid(sorted: Positioned[]) {
  const rowSizes: number[] = [];
  let rowTop = -Infinity;
  for (const { box } of sorted) {
    if (box.top - rowTop > maxOverlap) rowSizes.push(1);
    else rowSizes.push((rowSizes.pop() ?? 0) + 1);
    rowTop = box.top;
  }
  const hasRowGaps = splitAtWidestGap(sorted, 'top', 'bottom').groups.length > 1;
  return hasRowGaps && rowSizes.length > 2 && rowSizes.every((size) => size === 2);
}

function splitAtWidestGap<Item extends Positioned>(
  items: Item[],
  start: 'top' | 'left',
  end: 'bottom' | 'right',
) {
  const sorted = items.toSorted((a, b) => a.box[start] - b.box[start]);
  let [gap, splitIndex, reach] = [-maxOverlap, 0, -Infinity];
  for (const [index, { box }] of sorted.entries()) {
    if (index && box[start] - reach > gap) [gap, splitIndex] = [box[start] - reach, index];
    reach = Math.max(reach, box[end]);
  }
  const groups = splitIndex ? [sorted.slice(0, splitIndex), sorted.slice(splitIndex)] : [sorted];
  return { gap, groups, sorted };
}
