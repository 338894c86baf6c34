import { groupIntoBlocks, sortBlocks, type Block } from './blocks.ts';
import { getHeight } from './box.ts';
import { splitIntoRuns } from './collections.ts';
import { separateColumns } from './columns.ts';
import type { PageElement } from './elements.ts';
import { insertFields, joinValuesToLabels } from './form-values.ts';
import { findBodyFont, getHeadingLevel, isTitle } from './headings.ts';
import { getLineText, groupIntoLines, joinLines, type Line } from './lines.ts';
import { detectTables, type TableHints } from './tables/detect-tables.ts';
import { toTableElement, type Table } from './tables/table.ts';
import type { Span, Word } from './word.ts';

/** The input of `analyzePage`. All boxes use the coordinates of the upright page. */
export interface PageContent extends TableHints {
  /** The page's words, in content stream order. */
  words: Word[];
  /** The widgets of an interactive form. `text` is empty if the field has no value. */
  fields?: Span[];
}

/** Returns the text, headings and tables of a page in reading order. */
export function analyzePage({ words, fields = [], ...hints }: PageContent): PageElement[] {
  const tables = detectTables(words, hints, fields);
  const blocks = sortBlocks(joinValuesToLabels(createBlocks(words, tables)));

  // Represents each table as a line without phrases, so that fields are inserted around it.
  const tablesByLine = new Map<Line, Table>();
  const lines = blocks.flatMap(({ lines, box, table }) => {
    if (!table) return lines;
    const placeholder = { phrases: [], box };
    tablesByLine.set(placeholder, table);
    return placeholder;
  });
  insertFields(
    lines,
    fields.filter(({ text }) => text),
  );

  return createElements(lines, tablesByLine, words);
}

function createElements(lines: Line[], tablesByLine: Map<Line, Table>, words: Word[]) {
  const bodyFont = findBodyFont(words);
  const runs = splitIntoRuns(
    lines.map((line) => ({
      line,
      table: tablesByLine.get(line),
      level: getHeadingLevel(line, bodyFont),
    })),
    ({ line: { box }, table, level }, previous) =>
      !table &&
      !previous.table &&
      level === previous.level &&
      (!level || Math.abs(previous.line.box.bottom - box.top) < 0.6 * getHeight(box)),
  );

  const elements: PageElement[] = [];
  for (const run of runs) {
    const [{ table, level }] = run;
    const texts = run.map(({ line }) => getLineText(line));
    const text = joinLines(texts);
    const previous = elements.at(-1);
    if (table) elements.push(toTableElement(table));
    else if (level && isTitle(texts))
      elements.push({ kind: 'heading', level, text: text.replaceAll('\n', ' ') });
    else if (previous?.kind === 'text') previous.text = joinLines([previous.text, text]);
    else elements.push({ kind: 'text', text });
  }
  return elements;
}

/**
 * Groups `words` and `tables` into blocks. A table is ordered by its first word in content order.
 */
function createBlocks(words: Word[], tables: Table[]): Block[] {
  const groupText = (run: Word[]) => groupIntoBlocks(separateColumns(groupIntoLines(run)));
  if (!tables.length) return groupText(words);

  const tablesByWord = new Map<Word, Table>();
  for (const table of tables) for (const word of table.words) tablesByWord.set(word, table);
  const pendingTables = new Set(tables);
  return splitIntoRuns(
    words,
    (word, previous) => tablesByWord.get(word) === tablesByWord.get(previous),
  ).flatMap((run) => {
    const table = tablesByWord.get(run[0]);
    if (!table) return groupText(run);
    return pendingTables.delete(table) ? { lines: [], box: table.box, table } : [];
  });
}
