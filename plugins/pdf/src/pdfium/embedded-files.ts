import type { Entry } from '@satchel/plugin';
import { openDocument, openPage, type Document } from './document.ts';
import { memory, pdfium, readInteger, readString, scratch } from './engine.ts';

const fileAttachmentSubtype = 17;

/** Yields PDFium's handle of each file that is embedded in the document or pinned to a page. */
function* listAttachments(document: Document) {
  const { handle, bytes, pageCount } = document;
  const count = pdfium.FPDFDoc_GetAttachmentCount(handle);
  for (let index = 0; index < count; index++) yield pdfium.FPDFDoc_GetAttachment(handle, index);

  // Loading every page is slow, so it needs a sign. An object stream can hide an annotation's
  // subtype, but not the type of the file's own stream.
  const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!raw.includes('/FileAttachment') && (count || !raw.includes('/EmbeddedFile'))) return;
  for (let pageNumber = 1; pageNumber <= pageCount; pageNumber++) {
    using page = openPage(document, pageNumber);
    for (let index = 0; page && index < pdfium.FPDFPage_GetAnnotCount(page.handle); index++) {
      using stack = new DisposableStack();
      const annotation = stack.adopt(
        pdfium.FPDFPage_GetAnnot(page.handle, index),
        pdfium.FPDFPage_CloseAnnot,
      );
      if (pdfium.FPDFAnnot_GetSubtype(annotation) === fileAttachmentSubtype)
        yield pdfium.FPDFAnnot_GetFileAttachment(annotation);
    }
  }
}

export const hasEmbeddedFiles = (document: Document) => listAttachments(document).some(Boolean);

export function* readEmbeddedFiles(bytes: Uint8Array): Generator<Entry> {
  using document = openDocument(bytes);
  for (const attachment of listAttachments(document).filter(Boolean)) {
    yield {
      path: readString((...buffer) => pdfium.FPDFAttachment_GetName(attachment, ...buffer)),
      bytes: (maxBytes) => readContent(attachment, maxBytes),
    };
  }
}

/** PDFium inflates a stream whole in order to measure it, which only the memory cap bounds. */
function readContent(attachment: number, maxBytes: number) {
  if (!pdfium.FPDFAttachment_GetFile(attachment, 0, 0, scratch)) return new Uint8Array();
  const size = readInteger(0);
  if (size > maxBytes) return undefined;
  using stack = new DisposableStack();
  const buffer = stack.adopt(memory.wasmExports.malloc(size), memory.wasmExports.free);
  pdfium.FPDFAttachment_GetFile(attachment, buffer, size, scratch);
  return memory.HEAPU8.slice(buffer, buffer + size);
}
