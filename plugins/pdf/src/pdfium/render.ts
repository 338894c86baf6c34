import type { Bitmap } from '@satchel/ocr';
import type { Sharp } from 'sharp';
import type { Page } from './document.ts';
import { memory, pdfium } from './engine.ts';

const flags = { annotations: 0x01, rgbOrder: 0x10 };
const pixelFormats = { gray: { id: 1, pixelBytes: 1 }, rgbx: { id: 3, pixelBytes: 4 } };
const white = 0xffffffff;

export const getPageSize = ({ handle }: Page) => ({
  width: pdfium.FPDF_GetPageWidthF(handle),
  height: pdfium.FPDF_GetPageHeightF(handle),
});

/** Renders a page with its annotations and form fields, at `scale` pixels per point. */
function renderPixels(page: Page, scale: number, format: keyof typeof pixelFormats): Bitmap {
  const { handle } = page;
  const { form } = page.document;
  const size = getPageSize(page);
  const width = Math.max(1, Math.round(size.width * scale));
  const height = Math.max(1, Math.round(size.height * scale));
  const { id, pixelBytes } = pixelFormats[format];
  const byteCount = width * height * pixelBytes;

  using stack = new DisposableStack();
  // PDFium would pad the rows of a buffer that it allocates.
  const buffer = stack.adopt(memory.wasmExports.malloc(byteCount), memory.wasmExports.free);
  const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, id, buffer, width * pixelBytes);
  stack.adopt(bitmap, pdfium.FPDFBitmap_Destroy);
  const area = [0, 0, width, height] as const;
  const mode = flags.annotations | (format === 'rgbx' ? flags.rgbOrder : 0);
  pdfium.FPDFBitmap_FillRect(bitmap, ...area, white);
  pdfium.FPDF_RenderPageBitmap(bitmap, handle, ...area, 0, mode);
  if (form) pdfium.FPDF_FFLDraw(form, bitmap, handle, ...area, 0, mode);
  return { data: memory.HEAPU8.slice(buffer, buffer + byteCount), width, height };
}

export async function renderPage(page: Page, scale: number): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  const { data, ...size } = renderPixels(page, scale, 'rgbx');
  return sharp(data, { raw: { ...size, channels: 4 } }).removeAlpha();
}

export const renderGrayscalePage = (page: Page, scale: number) => renderPixels(page, scale, 'gray');
