/// <reference types="vite/client" />
// The legacy build also runs in browsers that are a year or two old.
import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerUrl;

/** The character maps, fonts and decoders that a PDF may need. The build serves them with the app. */
const resources = import.meta.glob<string>(
  [
    '../node_modules/pdfjs-dist/cmaps/*.bcmap',
    '../node_modules/pdfjs-dist/standard_fonts/*.{pfb,ttf}',
    '../node_modules/pdfjs-dist/wasm/{jbig2,openjpeg,qcms_bg}.wasm',
  ],
  { query: '?url&no-inline', import: 'default', eager: true, exhaustive: true },
);

class BundledResources {
  async fetch({ filename }: { filename: string }) {
    const [, url] = Object.entries(resources).find(([path]) => path.endsWith(`/${filename}`)) ?? [];
    if (!url) throw new Error(`pdf.js asked for ${filename}, which is not bundled.`);
    return new Uint8Array(await (await fetch(url)).arrayBuffer());
  }
}

/** Opens a PDF, and closes it when `signal` aborts. */
export async function openDocument(url: string, signal: AbortSignal) {
  const task = getDocument({ url, BinaryDataFactory: BundledResources, verbosity: 0 });
  signal.addEventListener('abort', () => void task.destroy());
  const pdf = await task.promise;
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  return { pdf, aspectRatio: width / height };
}
