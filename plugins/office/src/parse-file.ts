import { markdownSections } from '@satchel/plugin';
import {
  createImageRegistry,
  type DocumentContent,
  type ImageRegistry,
} from '@satchel/plugin/document';
import { renderBlocks, type Block } from './content/blocks.ts';
import { isWorkbookFormat, type Format, type WorkbookFormat } from './formats.ts';
import { createDamagedRefusal } from './refusals.ts';
import { renderWorkbook } from './sheets/render-workbook.ts';
import type { Workbook } from './sheets/sheet.ts';
import { createSheetTables } from './sheets/sql-tables.ts';

type Parser<Content> = (bytes: Uint8Array, images: ImageRegistry) => Promise<Content>;

const renderDocument = (blocks: Iterable<Block>, notes?: string[]): DocumentContent => ({
  sections: markdownSections([{ blocks: renderBlocks(blocks) }]),
  notes,
});

/** Each parser is lazy-loaded on first use. */
const parsers: Record<Exclude<Format, WorkbookFormat>, Parser<DocumentContent>> = {
  docx: async (...input) =>
    renderDocument(await (await import('./docx/read-docx.ts')).readDocxBlocks(...input)),
  odt: async (...input) =>
    renderDocument((await import('./odf/read-odt.ts')).readOdtBlocks(...input)),
  rtf: async (...input) =>
    renderDocument((await import('./rtf/read-rtf.ts')).readRtfBlocks(...input)),
  async doc(...input) {
    const { blocks, notes } = (await import('./doc/read-doc.ts')).readDoc(...input);
    return renderDocument(blocks, notes);
  },
  pptx: async (...input) => (await import('./pptx/read-pptx.ts')).readPptx(...input),
  ppt: async (...input) => (await import('./ppt/read-ppt.ts')).readPpt(...input),
  odp: async (...input) => (await import('./odf/read-odp.ts')).readOdp(...input),
  epub: async (...input) => (await import('./epub/read-epub.ts')).readEpub(...input),
};

const workbookParsers: Record<WorkbookFormat, Parser<Workbook>> = {
  xlsx: async (...input) => (await import('./xlsx/read-xlsx.ts')).readXlsx(...input),
  xls: async (...input) => (await import('./xls/read-xls.ts')).readXls(...input),
  ods: async (...input) => (await import('./odf/read-ods.ts')).readOds(...input),
};

export const parseFile = (format: Format, bytes: Uint8Array, images: ImageRegistry) =>
  refuseIfDamaged(async () =>
    isWorkbookFormat(format)
      ? renderWorkbook(await workbookParsers[format](bytes, images))
      : parsers[format](bytes, images),
  );

export const parseTables = (format: Format, bytes: Uint8Array) =>
  refuseIfDamaged(async () =>
    isWorkbookFormat(format)
      ? createSheetTables(await workbookParsers[format](bytes, createImageRegistry()))
      : [],
  );

const refuseIfDamaged = <Result>(parse: () => Promise<Result>) =>
  parse().catch((error: unknown) => {
    // The binary parsers rely on `Buffer` to reject an offset that is out of bounds.
    throw error instanceof RangeError ? createDamagedRefusal() : error;
  });
