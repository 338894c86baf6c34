import {
  getBoundingBox,
  type Box,
  getCenterX,
  getCenterY,
  getHeight,
  getOverlapX,
  getOverlapY,
} from '../box.ts';
import { splitIntoRuns } from '../collections.ts';
import { continuesLine, createPhrase, type Line, type Phrase } from '../lines.ts';
import type { Word } from '../word.ts';
import {
  isBullet,
  isCurrencySymbol,
  isLeader,
  isNumber,
  isNumberOrNil,
  isNumberSuffix,
} from './cell-text.ts';
import { findRule, type Rule } from './rules.ts';

/** The widest gap within a cell, in em. Even a monospace space is narrower. */
const maxWordGap = 0.75;
/** The widest gap within a number, in em. */
const maxDigitGroupGap = 0.4;

/**
 * A fast precheck that excludes most prose pages: in a table, `words` have wide gaps or upward
 * offsets.
 */
export function mayContainCells(words: Word[]) {
  let breakCount = 0;
  let previous: Box | undefined;
  for (const { box, font } of words) {
    const limit = maxWordGap * font.size;
    const isBreak =
      previous &&
      box.top > previous.top - limit &&
      (box.top > previous.top + limit || -getOverlapX(previous, box) > limit);
    if (isBreak && ++breakCount >= 2) return true;
    previous = box;
  }
  return false;
}

/** Splits `words` wherever a cell may end, which is at narrower gaps than in a line of text. */
export const splitIntoPhrases = (words: Word[], verticalRules: Rule[]): Phrase[] =>
  splitIntoRuns(
    words,
    (word, previous) => continuesLine(word, previous) && isSameCell(previous, word, verticalRules),
  ).map(createPhrase);

function isSameCell(previous: Word, word: Word, verticalRules: Rule[]) {
  const gap = -getOverlapX(previous.box, word.box) / Math.max(previous.font.size, word.font.size);
  if (gap > maxWordGap) return false;
  const [min, max] = [getCenterX(previous.box), getCenterX(word.box)];
  if (verticalRules.length && findRule(verticalRules, min, max, getCenterY(word.box))) return false;
  // Fast path: a lowercase initial classifies most prose words without a regular expression.
  if (word.text >= 'a' && word.text < '{') return true;
  if (previous.text.endsWith('..') || (previous.text === '.' && word.text !== '.'))
    return isLeader(word.text);
  if (!isNumberOrNil(previous.text) && !isNumberSuffix(previous.text)) return true;
  // The symbol of the next amount can be very close, but that in "2025 $ million" is part of a label.
  if (isCurrencySymbol(word.text))
    return gap <= maxDigitGroupGap && /^(?:19|20)\d\d$/.test(previous.text);
  if (!isNumber(word.text)) return true;
  const isDigitGroup = /^\D?\d{1,3}$/.test(previous.text) && /^\d{3}\b/.test(word.text);
  const areSeparateNumbers = /\d[.,]\d+$/.test(previous.text) && /^\d+[.,]\d/.test(word.text);
  return (
    (isDigitGroup && word.font.isMonospace) || (gap <= maxDigitGroupGap && !areSeparateNumbers)
  );
}

/**
 * Groups `phrases` into rows by position (top to bottom, left to right), ignoring content order.
 */
export function groupIntoRows<T extends Phrase>(phrases: T[]): { phrases: T[]; box: Box }[] {
  const sorted = phrases.toSorted((a, b) => getCenterY(b.box) - getCenterY(a.box));
  return splitIntoRuns(sorted, ({ box }, previous, [first = previous]) => {
    const minHeight = Math.min(getHeight(box), getHeight(first.box));
    return getOverlapY(box, first.box) > 0.55 * minHeight;
  }).map((row) => ({
    phrases: row.sort((a, b) => a.box.left - b.box.left),
    box: getBoundingBox(row),
  }));
}

const mergePhrases = (phrases: Phrase[]) => createPhrase(phrases.flatMap(({ words }) => words));

/** Joins currency symbols, brackets, percent signs, bullets and footnote marks to their text. */
export function attachSymbols(row: Line): Line {
  const { phrases } = row;
  if (phrases.length < 2) return row;
  const [beforeLast = '', last = ''] = phrases.slice(-2).map(({ text }) => text);
  const hasCurrencySuffix = isCurrencySymbol(last) && isNumber(beforeLast);

  const runs = splitIntoRuns(phrases, (phrase, previous) => {
    const { text } = phrase;
    if (isBullet(previous.text)) return /^\p{L}/u.test(text);
    if (isLeader(text) || isFootnoteMark(phrase, previous)) return true;
    if (isNumberSuffix(text) || (hasCurrencySuffix && isCurrencySymbol(text)))
      return isNumberOrNil(previous.text) && (text !== '%' || !previous.text.endsWith('%'));
    const isPrefix =
      previous.text === '(' || (isCurrencySymbol(previous.text) && !hasCurrencySuffix);
    return isPrefix && isNumberOrNil(text);
  });
  return { ...row, phrases: runs.map((run) => (run.length > 1 ? mergePhrases(run) : run[0])) };
}

const isFootnoteMark = ({ text, box }: Phrase, { box: base }: Phrase) =>
  text.length <= 8 &&
  getHeight(box) < 0.8 * getHeight(base) &&
  box.bottom > base.bottom + 0.2 * getHeight(base) &&
  box.left - base.right < 1.5 * getHeight(base);
