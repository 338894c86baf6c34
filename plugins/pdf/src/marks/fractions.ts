import {
  getCenterX,
  getCenterY,
  getHeight,
  getOverlapX,
  getWidth,
  mergeBoxes,
  type Box,
  type Word,
} from '@satchel/layout';

/** Returns `words` with each numerator above a bar joined to its denominator, as in "3/4". */
export function joinStackedFractions(words: Word[], rules: Box[]): Word[] {
  if (!rules.length) return words;
  const joined: Word[] = [];
  for (const [index, word] of words.entries()) {
    const numerator = joined.at(-1);
    const bar = numerator && findFractionBar(numerator, word, rules);
    // An underlined amount above its total is also stacked, but has no adjacent text at the bar's
    // height.
    const neighbor =
      bar &&
      [joined.at(-2), words[index + 1]].find(
        (other) =>
          other &&
          Math.abs(getCenterY(other.box) - getCenterY(bar)) < 0.25 * getHeight(other.box) &&
          -getOverlapX(other.box, bar) < getHeight(other.box),
      );
    if (!numerator || !neighbor) {
      joined.push(word);
      continue;
    }
    const { left, right } = mergeBoxes(numerator.box, word.box);
    const text = `${formatOperand(numerator.text)}/${formatOperand(word.text)}`;
    joined[joined.length - 1] = { ...numerator, text, box: { ...neighbor.box, left, right } };
  }
  return joined;
}

const formatOperand = (text: string) => (/.[+−-]/.test(text) ? `(${text})` : text);

function findFractionBar({ box: upper }: Word, { box: lower }: Word, rules: Box[]) {
  const height = getHeight(upper);
  const isStacked = getCenterY(lower) < upper.bottom && upper.bottom - lower.top < height;
  if (!isStacked || Math.abs(getCenterX(upper) - getCenterX(lower)) > 1) return undefined;
  const width = Math.max(getWidth(upper), getWidth(lower));
  return rules.find(
    (rule) =>
      getCenterY(rule) < getCenterY(upper) &&
      getCenterY(rule) > getCenterY(lower) &&
      Math.abs(getCenterX(rule) - getCenterX(upper)) < 1.5 &&
      Math.abs(getWidth(rule) - width) < height / 2,
  );
}
