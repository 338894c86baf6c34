import { init, type Methods } from '@embedpdf/pdfium';
import type { Box } from '@satchel/layout';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const wasm = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));

/** PDFium's C interface. Document, page and other handles are pointers into its memory. */
export const pdfium = await init({ wasmBinary: new Uint8Array(wasm).buffer });
pdfium.PDFiumExt_Init();

/**
 * The typed arrays are replaced whenever the memory grows, so none may be retained across a call.
 */
export const memory = pdfium.pdfium;

/**
 * The unwrapped exports, for per-character and per-object calls: the wrappers in `pdfium` are
 * twenty times slower than the functions. They accept no strings, and return booleans as 0 or 1. V8
 * inlines those that are destructured into constants.
 */
export const direct = memory.wasmExports as unknown as Methods;

/**
 * Calls a getter that returns the string's size in bytes, and writes the string to a buffer if one
 * is passed.
 */
export function readString(
  get: (buffer: number, size: number) => number,
  encoding: 'utf16le' | 'utf8' = 'utf16le',
): string {
  const size = get(0, 0);
  const length = size - (encoding === 'utf8' ? 1 : 2);
  if (length <= 0) return '';
  const buffer = memory.wasmExports.malloc(size);
  get(buffer, size);
  const text = Buffer.from(memory.HEAPU8.buffer, buffer, length).toString(encoding);
  memory.wasmExports.free(buffer);
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A buffer for output parameters: 16 slots of 4 bytes. */
export const scratch = memory.wasmExports.malloc(64);

let scratchView = new DataView(memory.HEAPU8.buffer, scratch);
let heap = memory.HEAPU8;

/**
 * Returns a cached view, since a heap lookup per value would be slower than the PDFium call itself.
 */
function getScratchView() {
  // Growing the memory detaches the old buffer, which makes its arrays empty.
  if (!heap.length) {
    heap = memory.HEAPU8;
    scratchView = new DataView(heap.buffer, scratch);
  }
  return scratchView;
}

export const readFloat = (slot: number) => getScratchView().getFloat32(4 * slot, true);
export const readInteger = (slot: number) => getScratchView().getInt32(4 * slot, true);
export const readUint16 = (byteOffset: number) => getScratchView().getUint16(byteOffset, true);
/** Reads a double, which occupies `slot` and `slot + 1`. */
export const readDouble = (slot: number) => getScratchView().getFloat64(4 * slot, true);

/** Calls a getter that fills in an `FS_RECTF`. */
export function readBox(get: (rect: number) => unknown): Box {
  get(scratch);
  return readScratchBox();
}

export function readScratchBox(): Box {
  const [y1, y2] = [readFloat(1), readFloat(3)];
  return {
    left: readFloat(0),
    top: Math.max(y1, y2),
    right: readFloat(2),
    bottom: Math.min(y1, y2),
  };
}
