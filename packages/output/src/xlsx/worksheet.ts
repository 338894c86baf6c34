import { formatCell, type Cell, type Table } from '../table.ts';
import { serializeCell, serializeText } from './cells.ts';
import { styleIndexes } from './styles.ts';

const maxRows = 1_048_576;
const maxColumns = 16_384;
const batchSize = 1000;

/** Yields the content of the `worksheet` element in chunks, so that it is never whole in memory. */
export function* serializeWorksheet({ columns, rows }: Table) {
  if (columns.length > maxColumns)
    throw new RangeError(`An XLSX sheet is limited to ${maxColumns} columns. Use CSV.`);
  const remainingRows = Iterator.from(rows);
  let batch = readBatch(remainingRows);
  const header = columns.map((name, index) =>
    serializeText(name, getReference(index, 1), styleIndexes.header),
  );
  yield '<sheetViews><sheetView workbookViewId="0">';
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `</sheetView></sheetViews>${serializeColumnWidths(columns, batch)}`;
  yield `<sheetData><row r="1">${header.join('')}</row>`;

  for (let rowCount = 1; batch.length; rowCount += batch.length, batch = readBatch(remainingRows)) {
    if (rowCount + batch.length > maxRows)
      throw new RangeError(`An XLSX sheet is limited to ${maxRows} rows. Use CSV.`);
    yield batch.map((cells, index) => serializeRow(cells, rowCount + index + 1)).join('');
  }
  yield '</sheetData>';
}

/** `Iterator.prototype.take` would close the iterator after the first batch. */
function readBatch(rows: Iterator<Cell[]>) {
  const batch: Cell[][] = [];
  while (batch.length < batchSize) {
    const next = rows.next();
    if (next.done) break;
    batch.push(next.value);
  }
  return batch;
}

function serializeRow(cells: Cell[], rowNumber: number) {
  const content = cells.map((cell, index) => serializeCell(cell, getReference(index, rowNumber)));
  return `<row r="${rowNumber}">${content.join('')}</row>`;
}

/** A date or number that is wider than its column is displayed as "###". */
function serializeColumnWidths(columns: string[], sampleRows: Cell[][]) {
  const elements = columns.map((name, index) => {
    const lengths = sampleRows.map((cells) => formatCell(cells[index] ?? null).length);
    const width = Math.min(Math.max(8, name.length, ...lengths) + 3, 60);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  return elements.length ? `<cols>${elements.join('')}</cols>` : '';
}

const getReference = (columnIndex: number, rowNumber: number) =>
  `${getColumnName(columnIndex)}${rowNumber}`;

const getColumnName = (index: number): string =>
  (index < 26 ? '' : getColumnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));
