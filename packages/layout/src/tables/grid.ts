import { getCenterX, getCenterY, type Box } from '../box.ts';
import { findComponents, splitIntoRuns } from '../collections.ts';
import { findRule, ruleTolerance, type Rule, type Rules } from './rules.ts';

/** A page with more rules is a map or a technical drawing, and rule comparison is quadratic. */
const maxRuleCount = 1500;
/** The maximum gap caused by double borders and cell spacing, in points. */
const maxBorderGap = 2 * ruleTolerance;

/** A connected set of rules, and the rows and columns that they define. */
export interface Grid extends Rules {
  box: Box;
  /** The x coordinates of the column edges from left to right, including both outer edges. */
  columnEdges: number[];
  /** The y coordinates of the row edges from top to bottom, including both outer edges. */
  rowEdges: number[];
}

/** A rectangle of grid positions with no rule inside. The ranges are inclusive. */
export interface GridCell {
  firstRow: number;
  lastRow: number;
  firstColumn: number;
  lastColumn: number;
}

/** Finds the grids with at least two rows and two columns, smallest first. */
export function findGrids({ horizontal, vertical }: Rules): Grid[] {
  if (!vertical.length || horizontal.length + vertical.length > maxRuleCount) return [];
  const verticals = new Set(vertical);
  const reachesRule = ({ start, end }: Rule, { position }: Rule) =>
    position >= start - maxBorderGap && position <= end + maxBorderGap;

  return findComponents(
    [...horizontal, ...vertical],
    (a, b) => reachesRule(a, b) && reachesRule(b, a) && verticals.has(a) !== verticals.has(b),
  )
    .filter((rules) => rules.length > 1)
    .map((rules) =>
      createGrid(
        rules.filter((rule) => !verticals.has(rule)),
        rules.filter((rule) => verticals.has(rule)),
      ),
    )
    .filter(({ columnEdges, rowEdges }) => columnEdges.length > 2 && rowEdges.length > 2)
    .sort((a, b) => a.box.right - a.box.left - (b.box.right - b.box.left));
}

function createGrid(horizontal: Rule[], vertical: Rule[]): Grid {
  const columnEdges = listEdges(getPositions(vertical), horizontal);
  // Where the rules of subcolumns start, a header row starts too, even without a horizontal rule.
  const columnStarts = [...Map.groupBy(vertical, ({ end }) => Math.round(end))].flatMap(
    ([position, rules]) => (rules.length > 1 ? position : []),
  );
  const rowEdges = listEdges([...getPositions(horizontal), ...columnStarts], vertical).reverse();
  const [left = 0, right = 0] = [columnEdges[0], columnEdges.at(-1)];
  const [top = 0, bottom = 0] = [rowEdges[0], rowEdges.at(-1)];
  return { horizontal, vertical, columnEdges, rowEdges, box: { left, top, right, bottom } };
}

const getPositions = (rules: Rule[]) => rules.map(({ position }) => position);

/**
 * Lists the edge coordinates. The endpoints of the `crossing` rules substitute for missing outer
 * borders.
 */
function listEdges(rulePositions: number[], crossing: Rule[]) {
  const positions = [
    Math.min(...crossing.map(({ start }) => start)),
    Math.max(...crossing.map(({ end }) => end)),
    ...rulePositions,
  ].sort((a, b) => a - b);
  return splitIntoRuns(
    positions,
    (position, previous, [first = previous]) => position - first <= maxBorderGap,
  ).map((run) => (run[0] + (run.at(-1) ?? run[0])) / 2);
}

/** Returns the row and column that contain the center of `box`, which must be inside the grid. */
export const locateInGrid = ({ columnEdges, rowEdges }: Grid, box: Box) => ({
  row: Math.max(
    0,
    rowEdges.findLastIndex((edge) => edge > getCenterY(box)),
  ),
  column: Math.max(
    0,
    columnEdges.findLastIndex((edge) => edge < getCenterX(box)),
  ),
});

/**
 * Returns the cell at each position, indexed by row and column. A spanning cell occupies several
 * positions.
 */
export function findGridCells({ horizontal, vertical, columnEdges, rowEdges }: Grid): GridCell[][] {
  const getMidpoint = (edges: number[], index: number) =>
    ((edges[index] ?? 0) + (edges[index + 1] ?? 0)) / 2;
  const hasRule = (rules: Rule[], edge = 0, coordinate: number) =>
    findRule(rules, edge - ruleTolerance - 0.01, edge + ruleTolerance + 0.01, coordinate);

  const cells: GridCell[][] = [];
  const columnIndexes = [...columnEdges.keys()].slice(0, -1);
  for (let row = 0; row < rowEdges.length - 1; row++) {
    const runs = splitIntoRuns(
      columnIndexes,
      (column) => !hasRule(vertical, columnEdges[column], getMidpoint(rowEdges, row)),
    );
    cells[row] = runs.flatMap((run) => {
      const [firstColumn] = run;
      const lastColumn = firstColumn + run.length - 1;
      const above = cells[row - 1]?.[firstColumn];
      const continuesAbove =
        above?.firstColumn === firstColumn &&
        above.lastColumn === lastColumn &&
        !run.some((column) => hasRule(horizontal, rowEdges[row], getMidpoint(columnEdges, column)));
      const cell = continuesAbove
        ? above
        : { firstRow: row, lastRow: row, firstColumn, lastColumn };
      cell.lastRow = row;
      return run.map(() => cell);
    });
  }
  return cells;
}
