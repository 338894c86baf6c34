import Papa from 'papaparse';

const delimiters = ['\t', ';', ',', '|'];
const sampleRowCount = 300;
const batchRowCount = 200;
const minWindowChars = 2 ** 15;
const sampleChars = 200_000;

/** Excel's way to declare the delimiter, on a first line of its own. */
const delimiterLine = /^"?sep=(.)"?\n/i;

/** Calls `visit` with the cells of each non-empty row, and the offset in `text` at which it ends. */
export function visitRows(text: string, visit: (cells: string[], endOffset: number) => void) {
  const offset = delimiterLine.exec(text)?.[0].length ?? 0;
  Papa.parse<string[]>(text.slice(offset), {
    delimiter: detectDelimiter(text),
    newline: '\n',
    step({ data, meta }) {
      if (data.some((cell) => cell.trim())) visit(data, offset + meta.cursor);
    },
  });
}

const countLineBreaks = (cell: string) => (cell.includes('\n') ? cell.split('\n').length - 1 : 0);

/**
 * Parses the first `batchRowCount` rows of `text`. Papa searches all of its input for a quotation
 * mark, so it gets a window that grows until it holds those rows.
 */
function parseBatch(text: string, delimiter: string) {
  const options = { delimiter, newline: '\n', preview: batchRowCount, fastMode: false } as const;
  for (let length = minWindowChars; ; length *= 8) {
    const result = Papa.parse<string[]>(text.slice(0, length), options);
    if (result.meta.truncated || length >= text.length) return result;
  }
}

/** Yields the non-empty rows of `text`, numbered by line. It parses in batches to bound memory. */
export function* readRows(text: string, delimiter: string) {
  let lastNumber = delimiterLine.test(text) ? 1 : 0;
  for (let rest = text.replace(delimiterLine, ''); rest;) {
    const { data, meta } = parseBatch(rest, delimiter);
    for (const cells of data) {
      const number = lastNumber + 1;
      lastNumber = cells.reduce((sum, cell) => sum + countLineBreaks(cell), number);
      if (cells.some((cell) => cell.trim())) yield { number, lastNumber, cells };
    }
    rest = meta.truncated ? rest.slice(meta.cursor) : '';
  }
}

/** The line of the first quoted field that is not closed properly, if any. */
export function findQuoteError(text: string, delimiter: string) {
  if (!text.includes('"')) return undefined;
  const body = text.replace(delimiterLine, '\n');
  let errorOffset: number | undefined;
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    step: ({ errors }) => void (errorOffset ??= errors[0]?.index),
  });
  return errorOffset === undefined ? undefined : body.slice(0, errorOffset).split('\n').length;
}

const parseWith = (text: string, delimiter: string, maxRows: number) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy' }).data.slice(
    0,
    maxRows,
  );

/** Papa's detection uses the first ten lines, so a title row or decimal commas mislead it. */
export function detectDelimiter(text: string) {
  const getScore = (delimiter: string) =>
    measureRegularity(parseWith(text.slice(0, sampleChars), delimiter, sampleRowCount));
  const scores = delimiters.map(getScore);
  return delimiterLine.exec(text)?.[1] ?? delimiters[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The share of rows that have the most common width, among widths of two cells or more. */
function measureRegularity(rows: string[][]) {
  const splitRows = rows.filter((row) => row.length > 1);
  const rowsByWidth = Map.groupBy(splitRows, (row) => row.length);
  return Math.max(0, ...rowsByWidth.values().map((group) => group.length / rows.length));
}
