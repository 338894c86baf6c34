import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderShapes } from '../content/shapes.ts';
import { readShapes } from '../drawingml/shape-tree.ts';
import { openArchive } from '../package/archive.ts';
import { openMainPart, type Part } from '../package/part.ts';
import {
  findAll,
  findFirst,
  getChild,
  getChildren,
  getText,
  isTrue,
  streamXml,
} from '../package/xml.ts';
import { formatColumn, parseRange } from '../sheets/references.ts';
import { formatPageMargins } from '../sheets/page-margins.ts';
import { createSheet, type Sheet, type Workbook } from '../sheets/sheet.ts';
import { annotateCells } from './annotations.ts';
import { readRows, type WorkbookContext } from './cells.ts';
import { readCellStyles, readRichText } from './styles.ts';

export async function readXlsx(bytes: Uint8Array, images: ImageRegistry): Promise<Workbook> {
  const archive = openArchive(bytes);
  if (archive.paths.includes('xl/workbook.bin'))
    return (await import('../xls/read-xls.ts')).readUnformattedWorkbook(bytes);

  const main = openMainPart(archive, 'xl/workbook.xml');
  const stringsXml = main.listRelated('sharedStrings')[0]?.readText() ?? '';
  const workbook: WorkbookContext = {
    sharedStrings: streamXml(stringsXml, 'sst').elements.map(readRichText).toArray(),
    styles: readCellStyles(main.listRelated('styles')[0]?.readXml()),
    is1904: isTrue(getChild(main.readXml(), 'workbookPr')?.attributes.date1904),
  };
  const sheets = getChildren(getChild(main.readXml(), 'sheets')).map(
    ({ attributes: { name = '', state = 'visible', id } }) => {
      const sheet = createSheet(name, state !== 'visible');
      const part = main.getRelated(id);
      if (part?.readBytes()) readSheet(part, sheet, workbook, images);
      else if (id) sheet.drawings.push(markdown.leftOut('Damaged sheet'));
      return sheet;
    },
  );
  return { sheets };
}

function readSheet(part: Part, sheet: Sheet, workbook: WorkbookContext, images: ImageRegistry) {
  const { elements, getRoot } = streamXml(part.readText(), 'sheetData');
  readRows(elements, sheet, workbook);
  const root = getRoot();
  annotateCells(sheet, root, part);

  sheet.merges = findAll(root, 'mergeCell').map(({ attributes }) =>
    parseRange(attributes.ref ?? ''),
  );
  sheet.hiddenColumns = findAll(getChild(root, 'cols'), 'col')
    .filter(({ attributes }) => isTrue(attributes.hidden) || attributes.width === '0')
    .map(({ attributes }) => ({
      first: Number(attributes.min) - 1,
      last: Number(attributes.max) - 1,
    }));

  const tables = part.listRelated('table').map((table) => table.readXml());
  const headerRows = [...getChildren(root, 'autoFilter'), ...tables]
    .filter(({ attributes }) => attributes.ref && attributes.headerRowCount !== '0')
    .map(({ attributes }) => parseRange(attributes.ref ?? '').top);
  if (headerRows.length) sheet.declaredHeaderRow = Math.min(...headerRows);
  const { state, ySplit } = findFirst(root, 'pane')?.attributes ?? {};
  if (state?.startsWith('frozen') && ySplit) sheet.lastFrozenRow = Number(ySplit) - 1;

  sheet.drawings = [
    ...part.listRelated('drawing').flatMap((drawing) => readDrawing(drawing, images)),
    ...(getChild(root, 'oleObjects') ? [markdown.leftOut('Embedded object')] : []),
    ...formatPageMargins(getChildren(getChild(root, 'headerFooter')).map(getText)),
  ];
}

/** An image or chart is preceded by the address of the cell that it is anchored to. */
function readDrawing(part: Part, images: ImageRegistry) {
  const shapes = getChildren(part.readXml()).flatMap((anchor) => {
    const [column, row] = ['col', 'row'].map((name) =>
      Number(getText(getChild(anchor, 'from', name))),
    );
    const isFigure =
      getChild(anchor, 'from') && (getChild(anchor, 'pic') ?? getChild(anchor, 'graphicFrame'));
    const prefix = isFigure ? `At ${formatColumn(column ?? 0)}${(row ?? 0) + 1}: ` : '';
    // Skips the hidden shape that duplicates a form control, since `annotateCells` extracts the
    // original.
    if (findFirst(anchor, 'compatExt')) return [];
    return readShapes(anchor, { part, images }).map((shape) => ({
      ...shape,
      blocks: shape.blocks.map((block, index) => (index ? block : prefix + block)),
    }));
  });
  return renderShapes(shapes);
}
