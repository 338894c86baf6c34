import { analyzePage, formatElements } from '../src/index.ts';

const [characterWidth, lineHeight] = [5, 12];

/**
 * Builds a page from a drawing in which each character is 5 × 12 points. Box-drawing characters
 * become rules, and a word that starts with `*` is bold.
 */
export function parsePage(drawing, font = {}) {
  const words = [];
  const rules = [];
  for (const [row, line] of drawing.split('\n').entries()) {
    const bottom = 700 - row * lineHeight;
    const y = bottom + lineHeight / 2;
    for (const { 0: character, index } of line.matchAll(/[─│┼]/g)) {
      const x = (index + 0.5) * characterWidth;
      if (character !== '│') rules.push({ left: x - 2.5, right: x + 2.5, top: y, bottom: y });
      if (character !== '─') rules.push({ left: x, right: x, top: y + 6, bottom: y - 6 });
    }
    for (const [position, match] of [...line.matchAll(/[^\s─│┼]+/g)].entries()) {
      const left = match.index * characterWidth;
      // A space is narrower than a letter, as in a proportional font.
      const right = left + match[0].length * characterWidth + 2;
      words.push({
        text: match[0].replace(/^\*/, ''),
        box: { left, right, top: bottom + 11, bottom },
        font: { size: 10, isBold: match[0].startsWith('*'), isMonospace: false, ...font },
        startsLine: position === 0,
      });
    }
  }
  return { words, rules };
}

/** Lists the rows of each table in `page`, with the cells of a row joined by `|`. */
export const listTables = (page) =>
  analyzePage(page)
    .filter(({ kind }) => kind === 'table')
    .map(({ rows }) => rows.map((row) => row.join('|')));

export const formatPage = (page) => formatElements(analyzePage(page));
