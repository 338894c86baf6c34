import type { Box } from '@satchel/layout';
import { Refusal } from '@satchel/plugin';
import { memory, pdfium, readBox } from './engine.ts';

const errorCode = { password: 4, security: 5 };

export interface Document extends Disposable {
  bytes: Uint8Array;
  handle: number;
  /** The form environment, or 0 when the file has no form. */
  form: number;
  pageCount: number;
  /** Whether the document has a structure tree. */
  isTagged: boolean;
}

export interface Page extends Disposable {
  document: Document;
  handle: number;
  /** The bounding box of the page's visible area. */
  box: Box;
}

export function openDocument(bytes: Uint8Array): Document {
  using stack = new DisposableStack();
  const data = stack.adopt(memory.wasmExports.malloc(bytes.length), memory.wasmExports.free);
  memory.HEAPU8.set(bytes, data);
  const handle = pdfium.FPDF_LoadMemDocument(data, bytes.length, '');
  if (!handle) throw createRefusal(pdfium.FPDF_GetLastError());
  stack.adopt(handle, pdfium.FPDF_CloseDocument);

  let form = 0;
  if (pdfium.FPDF_GetFormType(handle)) {
    const info = stack.adopt(
      pdfium.PDFiumExt_OpenFormFillInfo(),
      pdfium.PDFiumExt_CloseFormFillInfo,
    );
    form = pdfium.PDFiumExt_InitFormFillEnvironment(handle, info);
    stack.adopt(form, pdfium.PDFiumExt_ExitFormFillEnvironment);
  }

  const pageCount = pdfium.FPDF_GetPageCount(handle);
  if (!pageCount) throw createDamagedRefusal();
  const isTagged = pdfium.FPDFCatalog_IsTagged(handle);
  const owned = stack.move();
  return {
    bytes,
    handle,
    form,
    pageCount,
    isTagged,
    [Symbol.dispose]: () => owned.dispose(),
  };
}

/** Returns undefined for a page that is missing or damaged. */
export function openPage(document: Document, pageNumber: number): Page | undefined {
  const { form } = document;
  const handle = pdfium.FPDF_LoadPage(document.handle, pageNumber - 1);
  if (!handle) return undefined;
  if (form) pdfium.FORM_OnAfterLoadPage(handle, form);
  return {
    document,
    handle,
    box: readBox((rect) => pdfium.FPDF_GetPageBoundingBox(handle, rect)),
    [Symbol.dispose]() {
      if (form) pdfium.FORM_OnBeforeClosePage(handle, form);
      pdfium.FPDF_ClosePage(handle);
    },
  };
}

export const hasAnnotations = ({ handle }: Page) => pdfium.FPDFPage_GetAnnotCount(handle) > 0;

export const createDamagedRefusal = () =>
  new Refusal('unreadable', 'The PDF is damaged or incomplete. Download or export it again.');

function createRefusal(error: number) {
  switch (error) {
    case errorCode.password:
      return new Refusal('password_protected', 'It needs a password. Attach a copy without one.');
    case errorCode.security:
      return new Refusal(
        'password_protected',
        'It is locked by a certificate or rights management. Attach an unlocked copy.',
      );
    default:
      return createDamagedRefusal();
  }
}
