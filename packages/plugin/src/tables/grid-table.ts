import type { Table, TableSummary } from '../table.ts';
import { analyzeGrid, type GridLayout } from './analyze-grid.ts';
import { cleanCell, getTexts, type Grid } from './grid.ts';
import { notations } from './notations.ts';

const sampleRowCount = 3;
const maxSampleChars = 60;

export interface GridTable extends Table {
  layout: GridLayout;
}

/** Makes a typed table of cells as people save them. An earlier `analysis` saves one pass. */
export function createGridTable(
  grid: Grid,
  analysis: { summary: Omit<TableSummary, 'sample'>; layout: GridLayout } = analyzeGrid(grid),
): GridTable {
  const { summary, layout } = analysis;
  const excludedNumbers = new Set(layout.excludedNumbers);
  const readValues = () =>
    grid
      .readRows()
      .filter(({ number }) => number > layout.headerEndNumber && !excludedNumbers.has(number))
      .map(({ cells }) =>
        layout.columns.map(({ index, notationIndex }) => {
          const cell = cleanCell(cells[index]);
          if (cell === '') return null;
          return notationIndex < 0 ? String(cell) : (notations[notationIndex]?.parse(cell) ?? null);
        }),
      );
  const sample = readValues()
    .take(sampleRowCount)
    .map((row) => row.map((value) => value?.slice(0, maxSampleChars) ?? null))
    .toArray();

  return {
    summary: { ...summary, sample },
    layout,
    header: layout.headings,
    readData: () => ({ format: 'rows', rows: readValues() }),
    readDisplayedRows: () =>
      grid
        .readRows()
        .filter(({ number }) => !layout.headerNumbers.includes(number))
        .map((row) => ({ number: row.number, cells: getTexts(row) })),
  };
}
