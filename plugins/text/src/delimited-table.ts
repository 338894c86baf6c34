import type { ReadTablesOptions, Table } from '@satchel/plugin';
import { createGridTable, type GridLayout } from '@satchel/plugin/tables';
import { detectDelimiter, findQuoteError, readRows } from './delimited-rows.ts';
import { readText } from './read-text.ts';

/** What SQL engines read differently: blank rows, padded quotes and lone CRs. */
const irregularity = /\n[\s,"]*\n|\n[ \t,"]+$|"[^\S\r\n]+(?:[,\r\n]|$)|\r(?!\n)/;
const utf8Mark = Buffer.from('\ufeff');

function parseGrid(source: string) {
  const text = source.replace(/\r\n?/g, '\n');
  const delimiter = detectDelimiter(text);
  const grid = {
    prefersDecimalComma: delimiter === ';',
    readRows: () => readRows(text, delimiter),
  };
  return { text, delimiter, grid };
}

/** Returns the table of `bytes`, decoded as `source`, and the metadata that reopens it quickly. */
export function analyzeDelimited(bytes: Uint8Array, source: string) {
  const { text, delimiter, grid } = parseGrid(source);
  const errorLine = findQuoteError(text, delimiter);
  const quoteNote = `A quotation mark in line ${errorLine} is not closed properly, so rows may have run together.`;
  const table = createGridTable({ ...grid, notes: errorLine ? [quoteNote] : [] });

  const hasMixedLineEnds = source.includes('\r') && /(?<!\r)\n/.test(source);
  const start = utf8Mark.equals(bytes.subarray(0, utf8Mark.length)) ? utf8Mark.length : 0;
  /** `bytes` are already the table's data, in the `csv` format. */
  const isPlainCsv =
    table.layout.isVerbatim &&
    delimiter === ',' &&
    !errorLine &&
    !hasMixedLineEnds &&
    !irregularity.test(source) &&
    Buffer.from(source).equals(bytes.subarray(start));
  return { table, metadata: { layout: table.layout, isPlainCsv } };
}

export function readDelimitedTable(bytes: Uint8Array, options: ReadTablesOptions): Table {
  const decode = () => readText(bytes, options.encoding).text;
  const [summary] = options.tables ?? [];
  const layout = options.metadata?.layout as GridLayout | undefined;
  if (!summary || !layout) return analyzeDelimited(bytes, decode()).table;

  const reopen = () => createGridTable(parseGrid(decode()).grid, { summary, layout });
  return {
    summary,
    header: layout.headings,
    readData: () => (options.metadata?.isPlainCsv ? { format: 'csv', bytes } : reopen().readData()),
    readDisplayedRows: () => reopen().readDisplayedRows(),
  };
}
