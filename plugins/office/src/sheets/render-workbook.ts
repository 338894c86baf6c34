import { markdown, markdownSections, sectionChars, type Section } from '@satchel/plugin';
import type { DocumentContent } from '@satchel/plugin/document';
import { listTableNotes } from '@satchel/plugin/tables';
import { layOutSheet, type TableRow } from './sheet-table.ts';
import type { Sheet, Workbook } from './sheet.ts';
import { createSheetTables } from './sql-tables.ts';

type SheetLayout = ReturnType<typeof layOutSheet> & { sheet: Sheet };
type SectionContent = Omit<Section, 'kind' | 'number'>;

/** A list of all sheets, and then each sheet as tables that repeat its header. */
export function renderWorkbook(workbook: Workbook): DocumentContent {
  const { sheets, notes: formatNotes = [] } = workbook;
  const tables = createSheetTables(workbook).map(({ summary }) => summary);
  const layouts = sheets.map((sheet) => ({ sheet, ...layOutSheet(sheet) }));
  const notes = [
    ...formatNotes,
    sheets.some(({ hasUncachedFormulas }) => hasUncachedFormulas) &&
      'Some formulas have no stored result, so only the formula is shown. Open the file in a spreadsheet program and save it to store them.',
    sheets.some(({ hiddenRows, rows }) => hiddenRows.values().some((index) => rows[index])) &&
      'It has hidden rows, which are included and marked as hidden.',
    layouts.some(({ header }) => header?.cells.some((cell) => cell.endsWith('[hidden]'))) &&
      'It has hidden columns, which are included and marked as hidden.',
  ].filter((note) => note !== false);

  const contents = renderSheets(layouts);
  return {
    notes: [...notes, ...listTableNotes(tables)],
    tables,
    sections: contents.map((content, index) => ({
      kind: 'section',
      number: index + 1,
      ...content,
    })),
  };
}

function* renderSheets(layouts: SheetLayout[]): Generator<SectionContent> {
  const nonEmpty = layouts.filter(({ header, sheet }) => header || sheet.drawings.length);
  if (nonEmpty.length && layouts.length > 1) {
    const lines = layouts.map((layout) => `- ${layout.sheet.name}: ${describeSheet(layout)}`);
    yield {
      label: 'Sheets',
      text: [`The workbook has ${layouts.length} sheets:`, ...lines].join('\n'),
    };
  }
  for (const layout of nonEmpty) {
    const { name, isHidden } = layout.sheet;
    yield* renderSheet(layout).map((content, index) => ({
      ...content,
      headingPath: [name],
      ...(isHidden && !index && { note: 'This sheet is hidden in the workbook.' }),
    }));
  }
}

function describeSheet({ rowCount, columnNames, sheet }: SheetLayout) {
  const formatCount = (value: number, noun: string) =>
    `${value.toLocaleString('en')} ${noun}${value === 1 ? '' : 's'}`;
  const size = `${formatCount(rowCount, 'row')}, ${formatCount(columnNames.length, 'column')}`;
  return (
    (rowCount ? size : sheet.drawings.length ? 'drawings only' : 'empty') +
    (sheet.isHidden ? ', hidden' : '')
  );
}

function* renderSheet(layout: SheetLayout): Generator<SectionContent> {
  const { sheet, titles, header, body, columnNames } = layout;
  const { name, hasFormulas, drawings } = sheet;
  // Formulas refer to cells by address, so their sheet shows its row numbers and column letters.
  const getCells = ({ number, cells }: TableRow) =>
    hasFormulas ? [String(number), ...cells] : cells;
  const formatTitle = ({ number, cells }: TableRow) =>
    cells
      .flatMap((cell, index) =>
        cell ? `${hasFormulas ? `${columnNames[index]}${number}: ` : ''}${cell}` : [],
      )
      .join(' | ');
  const legend = hasFormulas ? [`Columns: row number, ${columnNames.join(', ')}`] : [];

  let opening = [
    `${markdown.heading(2, name)}\n${describeSheet(layout)}`,
    ...titles.map(formatTitle),
  ];
  if (!header) {
    for (const { text } of markdownSections([{ blocks: [...opening, ...drawings] }]))
      yield { label: name, text };
    return;
  }
  // Drawings come first, so that the rows of a long sheet do not hide them, unless they are long too.
  const drawingsFit = drawings.join('').length < sectionChars;
  if (drawingsFit) opening.push(...drawings);

  const tableHeader = markdown.tableHeader(getCells(header));
  const capacity = Math.max(sectionChars, tableHeader.length * 4);
  let lines: string[] = [];
  let charCount = 0;
  let [firstNumber, lastNumber] = [(titles[0] ?? header).number, header.number];
  const createContent = (isWholeSheet: boolean) => ({
    label: isWholeSheet ? name : `${name}, rows ${firstNumber}–${lastNumber}`,
    text: [...opening, ...legend, [tableHeader, ...lines].join('\n')].join('\n\n'),
  });
  for (const row of body) {
    const line = markdown.tableRow(getCells(row));
    if (charCount && charCount + line.length > capacity) {
      yield createContent(false);
      [opening, lines, charCount, firstNumber] = [[], [], 0, row.number];
    }
    lines.push(line);
    charCount += line.length + 1;
    lastNumber = row.number;
  }
  yield createContent(opening.length > 0);
  if (drawingsFit) return;
  for (const { text } of markdownSections([{ blocks: drawings }]))
    yield { label: `${name}, drawings`, text };
}
