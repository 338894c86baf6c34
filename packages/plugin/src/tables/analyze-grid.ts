import { maxTitleRows } from '../document/header-row.ts';
import type { TableSummary } from '../table.ts';
import { chooseColumnType, findConventions } from './column-type.ts';
import { quoteText, type Grid } from './grid.ts';
import { locateHeader, type Header } from './header.ts';
import { notations } from './notations.ts';
import { describeRows, limitNotes } from './notes.ts';
import { scanRows } from './scan-rows.ts';
import { createNameClaimer } from './unique-names.ts';

/** Where a grid has its data, and how it is written. It is JSON, so that it can be stored. */
export type GridLayout = {
  headings: string[];
  headerNumbers: number[];
  /** The number of the last row before the data, or 0. */
  headerEndNumber: number;
  /** The numbers of the later rows that are not data. */
  excludedNumbers: number[];
  /** `notationIndex` is -1 for text. */
  columns: { index: number; notationIndex: number }[];
  /** The grid is one header row and then values that SQL can cast as they are written. */
  isVerbatim: boolean;
};

/** Finds the header, the data rows and the column types of cells as people save them. */
export function analyzeGrid(grid: Grid) {
  const header: Header = grid.header
    ? { names: grid.header, rowNumbers: [], endNumber: 0, remarks: [] }
    : locateHeader(grid.readRows().take(maxTitleRows).toArray());
  const body = grid.readRows().filter(({ number }) => number > header.endNumber);
  const scan = scanRows(body, header.names, !!grid.header);

  const conventions = findConventions(scan.profiles, grid.prefersDecimalComma);
  const claimName = createNameClaimer();
  const columns = scan.profiles.flatMap((profile, index) => {
    const heading = header.names[index]?.replace(/\s+/g, ' ');
    if (!heading && profile.isEmpty) return [];
    const name = claimName(heading || `column_${index + 1}`);
    return [{ index, name, ...chooseColumnType(name, profile, conventions) }];
  });

  const extraColumn =
    header.names.length && columns.find(({ index }) => index >= header.names.length);
  const notes = [
    ...(grid.notes ?? []),
    ...describeRows('Set apart from the data, as totals', scan.totals),
    ...describeRows('Counted as data, though it may be a total', scan.suspects),
    ...describeRows('Set apart from the data, as remarks', [...header.remarks, ...scan.remarks]),
    ...(extraColumn
      ? [`Some rows are longer than the header. The rest starts in "${extraColumn.name}".`]
      : []),
    ...columns.flatMap(({ name, notes }) =>
      notes.map((note) => `Column ${quoteText(name)} ${note}`),
    ),
  ];
  const summary: Omit<TableSummary, 'sample'> = {
    sheet: grid.sheet ?? '',
    rowCount: scan.rowCount,
    columns: columns.map(({ name, type }) => ({ name, type })),
    notes: limitNotes(notes),
  };

  const excludedNumbers = [...scan.totals, ...scan.remarks].map(({ number }) => number);
  const layout: GridLayout = {
    headings: [...header.names],
    headerNumbers: header.rowNumbers,
    headerEndNumber: header.endNumber,
    excludedNumbers,
    columns: columns.map(({ index, notation }) => ({
      index,
      notationIndex: notations.findIndex((candidate) => candidate === notation),
    })),
    isVerbatim:
      header.endNumber === 1 &&
      scan.isRegular &&
      !excludedNumbers.length &&
      columns.length === header.names.length &&
      columns.every(({ isVerbatim }) => isVerbatim),
  };
  return { summary, layout };
}
