import { getHeight, getWidth } from './box.ts';
import { createLine, getLineText, type Line } from './lines.ts';
import { rightToLeftPattern } from './word.ts';

const minRowCount = 4;

/**
 * Reorders `lines` by column where both sides of a gutter are prose, since some PDF producers emit
 * a multi-column page row by row.
 */
export function separateColumns(lines: Line[]): Line[] {
  const ordered: Line[] = [];
  for (let start = 0; start < lines.length;) {
    const { rows, columns } = findColumns(lines, start);
    for (const line of columns ?? rows) ordered.push(line);
    start += rows.length;
  }
  return ordered;
}

/**
 * Finds the rows from index `start` that share a gutter, and their lines in column order if they
 * are prose.
 */
function findColumns(lines: Line[], start: number): { rows: Line[]; columns?: Line[] } {
  const phrases = lines[start]?.phrases.toSorted((a, b) => a.box.left - b.box.left) ?? [];
  const [first, second] = phrases;
  const single = { rows: lines.slice(start, start + 1) };
  if (!first || !second) return single;

  const { rows, left, right } = splitAtGutter(lines, start, first.box.right, second.box.left);
  const others = right.length < minRowCount || !isProse(left) ? [] : separateColumns(right);
  // A heading or a page number in the first row can hide the gutter, so retry from the next row.
  if (!isProse(others)) return single;
  const isRightToLeft = left.every((line) => rightToLeftPattern.test(getLineText(line)));
  return { rows, columns: isRightToLeft ? [...others, ...left] : [...left, ...others] };
}

/** Traces the gap between x = `from` and x = `to` downwards, until a line crosses it. */
function splitAtGutter(lines: Line[], start: number, from: number, to: number) {
  const rows: Line[] = [];
  const left: Line[] = [];
  const right: Line[] = [];
  for (const line of lines.slice(start, start + 200)) {
    const above = rows.at(-1)?.box ?? line.box;
    const height = getHeight(line.box);
    if (line.box.top > above.top + height || above.bottom - line.box.top > 3 * height) break;

    const before = line.phrases.filter(({ box }) => box.left < from);
    const after = line.phrases.filter(({ box }) => box.left >= from);
    from = Math.max(from, ...before.map(({ box }) => box.right));
    to = Math.min(to, ...after.map(({ box }) => box.left));
    if (to - from < height / 2) break;

    rows.push(line);
    if (before.length) left.push(createLine(before));
    if (after.length) right.push(createLine(after));
  }
  return { rows, left, right };
}

/** Whether `lines` are prose: long, of similar width, and often starting mid-sentence. */
export function isProse(lines: Line[]): boolean {
  if (lines.length < minRowCount) return false;
  const widths = lines.map(({ box }) => getWidth(box)).sort((a, b) => a - b);
  const fullWidth = widths[Math.floor(widths.length * 0.8)] ?? 0;
  const fullLines = lines.filter(
    ({ phrases, box }) =>
      phrases.length === 1 && getWidth(box) >= Math.max(0.75 * fullWidth, 8 * getHeight(box)),
  );
  // Table cells start with a capital or a digit, which few lines of a paragraph do.
  const continuations = lines.filter((line) => /^[\p{Ll}\p{Lo}]/u.test(getLineText(line)));
  return fullLines.length >= 0.6 * lines.length && continuations.length >= 0.3 * lines.length;
}
