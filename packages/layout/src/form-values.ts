import type { Block } from './blocks.ts';
import { isSameRow } from './box.ts';
import { isProse } from './columns.ts';
import { createLine, type Line, type Phrase } from './lines.ts';
import type { Span } from './word.ts';

/** The maximum distance between a value and its label, in points. */
const maxLabelDistance = 300;

/** Inserts `value` into the nearest line of its row. Returns false if there is no such line. */
function insertIntoRow(lines: Line[], value: Phrase): boolean {
  const line = findNearestInRow(lines, value)?.line;
  if (!line) return false;
  const after = line.phrases.findLastIndex(({ box }) => box.left < value.box.left);
  line.phrases.splice(after + 1, 0, value);
  return true;
}

/**
 * Finds the item of `lines` nearest to `box` in its row. Labels usually precede their values, so a
 * distance to the right has weight 4.
 */
function findNearestInRow(lines: Line[], { box }: Phrase) {
  let nearest: { line: Line; phrase: Phrase; distance: number } | undefined;
  for (const line of lines) {
    if (!isSameRow(line.box, box)) continue;
    for (const phrase of line.phrases) {
      const isLeft = phrase.box.left < box.left;
      const distance = isLeft ? box.left - phrase.box.right : 4 * (phrase.box.left - box.right);
      if (distance < (nearest?.distance ?? maxLabelDistance)) nearest = { line, phrase, distance };
    }
  }
  return nearest;
}

/**
 * Moves each value in `blocks` next to its label, and returns the remaining blocks. Forms and
 * invoices often emit all labels before all values.
 */
export function joinValuesToLabels(blocks: Block[]): Block[] {
  const labels: Line[] = [];
  const isFormValue = (phrase: Phrase) => {
    const label = findNearestInRow(labels, phrase)?.phrase;
    return label && label.box.left < phrase.box.left && isLabel(label) && !isLabel(phrase);
  };

  return blocks.filter(({ lines, table }) => {
    if (table) return true;
    const phrases = lines.flatMap((line) => line.phrases);
    if (labels.length && phrases.every(isFormValue) && !isProse(lines)) {
      for (const phrase of phrases) insertIntoRow(labels, phrase);
      return false;
    }
    for (const line of lines) if (line.phrases.some(isLabel)) labels.push(line);
    return true;
  });
}

const isLabel = ({ words }: Phrase) => {
  // Testing the words avoids flattening the phrase's concatenated string.
  const text = words.at(-1)?.text ?? '';
  return text.endsWith(':') || text.endsWith('：') || text.endsWith('__');
};

/** Inserts each field into its row, or else as a new line after the nearest text above it. */
export function insertFields(lines: Line[], fields: Span[]) {
  for (const span of fields) {
    const field = { ...span, words: [] };
    if (insertIntoRow(lines, field)) continue;
    let after = -1;
    let minDistance = Infinity;
    for (const [index, { box }] of lines.entries()) {
      const gapX = Math.max(0, box.left - field.box.right, field.box.left - box.right);
      const distance = box.bottom - field.box.bottom + gapX;
      if (box.bottom > field.box.bottom && distance < minDistance)
        [after, minDistance] = [index, distance];
    }
    lines.splice(after + 1, 0, createLine([field]));
  }
}
