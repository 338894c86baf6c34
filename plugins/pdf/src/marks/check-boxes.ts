import {
  containsCenter,
  getArea,
  getHeight,
  getOverlapX,
  getWidth,
  intersects,
  isSameRow,
  type Box,
  type Word,
} from '@satchel/layout';
import type { Graphics } from '../pdfium/graphics.ts';

/** The range of a check box's side length, in points. */
const sideRange = { min: 5, max: 20 };
/** A page with more than `maxCount` squares contains a grid or a plot. */
const maxCount = 500;

/** Returns `words` with ☒ or ☐ beside the label of each check box that is drawn as a path. */
export function insertCheckBoxes(words: Word[], graphics: Graphics, widgets: Box[]): Word[] {
  const squares = graphics.frames.filter(isSmallSquare);
  if (squares.length > maxCount) return words;

  let result = words;
  for (const [index, box] of squares.entries()) {
    const isDuplicate = squares.slice(0, index).some((other) => containsCenter(other, box));
    // Adjacent squares are input cells, such as those for the digits of a number.
    const isCell = squares.some(
      (other) => intersects(other, box, 0.5) && !containsCenter(other, box),
    );
    if (isDuplicate || isCell || widgets.some((widget) => intersects(widget, box))) continue;

    const isInsideBox = (other: Box) =>
      containsCenter(box, other) && getWidth(other) < 2 * getWidth(box);
    const fills = graphics.shading.filter(isInsideBox);
    const isLegendKey = fills.some((fill) => getArea(fill) > 0.85 * getArea(box));
    const innerWords = result.filter((word) => containsCenter(box, word.box));
    if (isLegendKey || !innerWords.every(isCheckMark)) continue;

    const others = result.filter((word) => !innerWords.includes(word));
    const label = findLabel(others, box);
    if (!label) continue;
    const isChecked = innerWords.length + fills.length > 0 || graphics.curves.some(isInsideBox);
    const isBefore = box.left < label.box.left;
    const mark = {
      ...label,
      text: isChecked ? '☒' : '☐',
      box: { ...label.box, left: box.left, right: box.right },
      startsLine: isBefore && label.startsLine,
    };
    result = others.toSpliced(others.indexOf(label) + (isBefore ? 0 : 1), 0, mark);
  }
  return result;
}

function isSmallSquare(box: Box) {
  const side = getWidth(box);
  return (
    side >= sideRange.min && side <= sideRange.max && Math.abs(getHeight(box) - side) < 0.15 * side
  );
}

/** Symbol fonts map their check marks to the private use area. */
const isCheckMark = ({ text }: Word) => /^[xX×✓✔✕✖✗✘√\p{Co}]$/u.test(text);

/**
 * Finds the word nearest to `box` in its row. A label usually follows its box, so the right side is
 * preferred.
 */
function findLabel(words: Word[], box: Box) {
  const getDistance = (word: Word) =>
    -getOverlapX(word.box, box) * (word.box.left < box.left ? 3 : 1);
  const [nearest] = words
    .filter((word) => isSameRow(word.box, box))
    .sort((a, b) => getDistance(a) - getDistance(b));
  return nearest;
}
