export { convertMarkdownTable } from './markdown/table.ts';
export type { Cell, Table } from './table.ts';
export { writeCsv } from './write-csv.ts';
export { writeXlsx } from './xlsx/write-xlsx.ts';

/** Converts Markdown to a Word document. The DOCX library is large, so it loads on first use. */
export async function writeDocx(markdown: string): Promise<Uint8Array<ArrayBuffer>> {
  const { packDocument } = await import('./docx/document.ts');
  return packDocument(markdown);
}
