import { Zip, ZipDeflate } from 'fflate';
import type { Table } from '../table.ts';
import { styleSheet } from './styles.ts';
import { serializeWorksheet } from './worksheet.ts';

const schemas = 'http://schemas.openxmlformats.org';
const spreadsheetNamespace = `${schemas}/spreadsheetml/2006/main`;
const relationshipNamespace = `${schemas}/officeDocument/2006/relationships`;
const mediaTypePrefix = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const contentTypes = `
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${mediaTypePrefix}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${mediaTypePrefix}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${mediaTypePrefix}.styles+xml"/>`;

const sheets = `<sheets xmlns:r="${relationshipNamespace}"><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets>`;

/**
 * Writes a workbook with one sheet of typed cells, and no formulas.
 * @throws RangeError if the table exceeds a limit of the format. The message is written for users.
 */
export async function writeXlsx(table: Table): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const encoder = new TextEncoder();

  function addPart(path: string, root: string, namespace: string, content: Iterable<string>) {
    const entry = new ZipDeflate(path, { level: 3 });
    zip.add(entry);
    entry.push(
      encoder.encode(`<?xml version="1.0" encoding="UTF-8"?><${root} xmlns="${namespace}">`),
    );
    for (const text of content) entry.push(encoder.encode(text));
    entry.push(encoder.encode(`</${root}>`), true);
  }

  function addRelationships(path: string, targetsByType: Record<string, string>) {
    const elements = Object.entries(targetsByType).map(
      ([type, target]) =>
        `<Relationship Id="${type}" Type="${relationshipNamespace}/${type}" Target="${target}"/>`,
    );
    addPart(path, 'Relationships', `${schemas}/package/2006/relationships`, elements);
  }

  addPart('[Content_Types].xml', 'Types', `${schemas}/package/2006/content-types`, [contentTypes]);
  addRelationships('_rels/.rels', { officeDocument: 'xl/workbook.xml' });
  addRelationships('xl/_rels/workbook.xml.rels', {
    worksheet: 'worksheets/sheet1.xml',
    styles: 'styles.xml',
  });
  addPart('xl/workbook.xml', 'workbook', spreadsheetNamespace, [sheets]);
  addPart('xl/styles.xml', 'styleSheet', spreadsheetNamespace, [styleSheet]);
  addPart('xl/worksheets/sheet1.xml', 'worksheet', spreadsheetNamespace, serializeWorksheet(table));
  zip.end();
  return new Blob(chunks).bytes();
}
