// Calls the libraries that peer products use, without HTTP, storage or database. Runs as a child
// process.
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import mammoth from 'mammoth';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { get_encoding, type Tiktoken } from 'tiktoken';

const resolvePdfjsDirectory = (name: string) =>
  fileURLToPath(new URL(`${name}/`, import.meta.resolve('pdfjs-dist/package.json')));

let encoding: Tiktoken | undefined;

const resizeImage = (bytes: Buffer) =>
  sharp(bytes).resize(2000, 2000, { fit: 'inside', withoutEnlargement: true }).jpeg().toBuffer();

const baselines = {
  /** Returns the page count. */
  async pdfjs(bytes: Buffer) {
    const task = getDocument({
      data: new Uint8Array(bytes),
      verbosity: 0,
      cMapUrl: resolvePdfjsDirectory('cmaps'),
      standardFontDataUrl: resolvePdfjsDirectory('standard_fonts'),
    });
    const document = await task.promise;
    const pages: string[] = [];
    for (let number = 1; number <= document.numPages; number++) {
      const { items } = await (await document.getPage(number)).getTextContent();
      pages.push(items.map((item) => ('str' in item ? item.str : '')).join(' '));
    }
    await task.destroy();
    return pages.length;
  },
  sharp: async (bytes: Buffer) => (await resizeImage(bytes)).length,
  resizeTwentyPhotos: async (bytes: Buffer) =>
    (
      await Promise.all(
        Array.from({ length: 20 }, async () => (await resizeImage(bytes)).toString('base64')),
      )
    ).length,
  tiktoken: async (bytes: Buffer) =>
    (encoding ??= get_encoding('cl100k_base')).encode(bytes.toString(), 'all').length,
  gptTokenizer: async (bytes: Buffer) => encode(bytes.toString()).length,
  /** Returns the count of groups. */
  async csvParse(bytes: Buffer) {
    const totals = new Map<string, number>();
    for (const [, , region = '', , amount] of parse(bytes, { from: 2 }))
      totals.set(region, (totals.get(region) ?? 0) + Number(amount));
    return totals.size;
  },
  /** Returns the count of files. */
  unzip: async (bytes: Buffer) => Object.keys(unzipSync(bytes)).length,
  mammoth: async (buffer: Buffer) => (await mammoth.extractRawText({ buffer })).value.length,
};

export interface BaselineJob {
  name: keyof typeof baselines;
  path: string;
}

export type BaselineResult = { ms: number; count: number } | { ms?: undefined; failure: string };

async function runBaseline({ name, path }: BaselineJob): Promise<BaselineResult> {
  const bytes = await readFile(path);
  const start = performance.now();
  return baselines[name](bytes).then(
    (count) => ({ count, ms: performance.now() - start }),
    (error: unknown) => ({ failure: String(error) }),
  );
}

process.on(
  'message',
  (job: BaselineJob) => void runBaseline(job).then((result) => process.send?.(result)),
);
