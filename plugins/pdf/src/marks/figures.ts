import {
  containsCenter,
  countMatches,
  getArea,
  getHeight,
  getMatchRatio,
  getOverlapY,
  getWidth,
  intersects,
  mergeBoxes,
  rotateBox,
  type Box,
  type Word,
} from '@satchel/layout';
import type { Graphics } from '../pdfium/graphics.ts';

/** Shapes that are at most this many points apart belong to one figure. */
const maxShapeGap = 15;
/** A drawing below these minimums is a logo or an icon. `area` is a fraction of the page area. */
const minFigure = { side: 30, area: 0.02 };
/** A drawing with a higher text coverage ratio is a background. */
const maxTextCoverage = 0.2;

/** Returns the bounding boxes of the charts and drawings that consist of paths. */
export function findFigures({ curves, shading }: Graphics, words: Word[], pageArea: number): Box[] {
  const shapes = [
    ...curves.filter((box) => getArea(box) < 0.6 * pageArea),
    ...findBarGroups(shading, words),
  ];
  return mergeNearbyBoxes(shapes).filter((figure) => {
    const area = getArea(figure);
    const side = Math.min(getWidth(figure), getHeight(figure));
    if (side < minFigure.side || area < minFigure.area * pageArea) return false;
    const textArea = words.reduce(
      (sum, { box }) => sum + (containsCenter(figure, box) ? getArea(box) : 0),
      0,
    );
    return textArea < maxTextCoverage * area;
  });
}

/** Whether arrows or slanted lines connect boxes, as in a flowchart. */
export function hasDiagram({ frames, shading, curves }: Graphics) {
  const nodes = [...frames, ...shading].filter(
    (box) => Math.min(getWidth(box), getHeight(box)) > maxShapeGap,
  );
  const connectorCount = countMatches(curves.slice(0, 200), (curve) =>
    nodes.some((node) => intersects(node, curve, 2) && !containsCenter(node, curve)),
  );
  return nodes.length >= 3 && connectorCount >= 2;
}

function mergeNearbyBoxes(boxes: Box[]) {
  let clusters: Box[] = [];
  for (const box of boxes) {
    const { near = [], far = [] } = Object.groupBy(clusters, (cluster) =>
      intersects(cluster, box, maxShapeGap) ? 'near' : 'far',
    );
    clusters = far;
    clusters.push(near.reduce(mergeBoxes, box));
  }
  return clusters;
}

/**
 * Finds groups of chart bars in `shading`: rectangles with the same baseline and thickness but
 * different lengths.
 */
function findBarGroups(shading: Box[], words: Word[]) {
  return [0, 1].flatMap((quarterTurns) => {
    const upright = shading.map((box) => rotateBox(box, quarterTurns));
    // Groups by a numeric key, which is much faster than a string key.
    const groups = Map.groupBy(
      upright,
      (bar) => Math.round(bar.bottom) * 10_000 + Math.round(getWidth(bar)),
    );
    return [...groups.values()]
      .filter(
        (bars) =>
          hasVaryingEnds(bars) && hasVaryingEnds(bars.map((bar) => findStackTop(bar, upright))),
      )
      .map((bars) => bars.map((bar) => rotateBox(bar, (4 - quarterTurns) % 4)))
      .filter((bars) => getMatchRatio(bars, (bar) => isHighlight(bar, words)) < 0.5)
      .map((bars) => bars.reduce(mergeBoxes))
      .filter((box) => !crossesTableRows(box, words));
  });
}

const hasVaryingEnds = (bars: Box[]) =>
  bars.length >= 3 &&
  new Set(bars.map(({ top }) => Math.round(top / 2))).size >= Math.max(3, bars.length / 4);

/** The cells of a striped table differ in length too, but together they fill each row. */
const findStackTop = (bar: Box, boxes: Box[]) =>
  boxes
    .filter(({ left, right }) => Math.abs(left - bar.left) + Math.abs(right - bar.right) < 2)
    .reduce((highest, box) => (box.top > highest.top ? box : highest), bar);

/**
 * Whether `box` shares its rows with labels and several numbers, which distinguishes shaded cells
 * from chart bars.
 */
function crossesTableRows(box: Box, words: Word[]) {
  const rows = Map.groupBy(
    words.filter((word) => getOverlapY(box, word.box) > 0),
    (word) => Math.round(word.box.bottom),
  );
  const isTableRow = (row: Word[]) =>
    /^\p{L}/u.test(row[0]?.text ?? '') &&
    countMatches(row, ({ text }) => /^\W*\d[\d\W]*$/.test(text)) >= 2;
  return getMatchRatio([...rows.values()], isTableRow) >= 0.25;
}

const isHighlight = (box: Box, words: Word[]) =>
  words.reduce((sum, word) => sum + (containsCenter(box, word.box) ? getArea(word.box) : 0), 0) >
  0.3 * getArea(box);
