import type { Line, PSM, Worker } from 'tesseract.js';
import type { Bitmap } from './bitmap.ts';
import { findBundledData, type OcrLanguages } from './languages.ts';
import { sortParagraphs } from './paragraph-order.ts';

/** Bounds memory. Allows two concurrent pages, plus a thread for the primary language's probes. */
const maxThreadCount = 3;

/**
 * `columns` segments the page. `rows` and `patch` recognize full-width lines; `patch` does not
 * deskew. `positions` is `columns` without deskewing, so its boxes match the bitmap.
 */
export type Segmentation = 'columns' | 'rows' | 'patch' | 'positions';

export interface OcrEngine extends AsyncDisposable {
  /** The codes of the configured languages. The first is the primary one. */
  languageCodes: string[];
  recognize(bitmap: Bitmap, languageCode: string, segmentation: Segmentation): Promise<Line[]>;
}

interface Thread {
  languageCode: string;
  worker: Promise<Worker>;
  isBusy: boolean;
}

/** Creates a pool of Tesseract threads. Each has one language, and starts on first use. */
export function createOcrEngine(languages: OcrLanguages, signal?: AbortSignal): OcrEngine {
  const { promise: failure, reject: fail } = Promise.withResolvers<never>();
  failure.catch(() => {});
  const abortRecognition = () => fail(signal?.reason);
  signal?.addEventListener('abort', abortRecognition);
  const threads = new Set<Thread>();
  let isDisposed = false;

  async function stopThread(thread: Thread) {
    threads.delete(thread);
    // tesseract.js never settles the promise of a worker that failed to start.
    const termination = thread.worker.then((worker) => worker.terminate());
    await Promise.race([termination, failure]).catch(() => {});
  }

  function acquireThread(languageCode: string) {
    const idle = [...threads].filter(({ isBusy }) => !isBusy);
    let thread = idle.find((candidate) => candidate.languageCode === languageCode);
    if (!thread) {
      if (threads.size >= maxThreadCount && idle[0]) void stopThread(idle[0]);
      thread = { languageCode, worker: startWorker(languageCode, languages, fail), isBusy: false };
      threads.add(thread);
    }
    thread.isBusy = true;
    return thread;
  }

  return {
    languageCodes: languages.codes,

    async recognize(bitmap, languageCode, segmentation) {
      signal?.throwIfAborted();
      if (isDisposed) return failure;
      const thread = acquireThread(languageCode);
      try {
        const job = thread.worker.then((worker) => recognizeLines(worker, bitmap, segmentation));
        return await Promise.race([job, failure]);
      } finally {
        thread.isBusy = false;
      }
    },

    async [Symbol.asyncDispose]() {
      isDisposed = true;
      signal?.removeEventListener('abort', abortRecognition);
      await Promise.all([...threads].map(stopThread));
      fail(new Error('The OCR engine was disposed.'));
    },
  };
}

async function startWorker(code: string, languages: OcrLanguages, fail: (error: Error) => void) {
  const { createWorker, OEM } = await import('tesseract.js');
  const bundledData = findBundledData(code);
  // Adds `eng`, since a non-Latin model lacks the Latin letters that most documents also contain.
  const addsEnglish = !bundledData && languages.codes.includes('eng');
  return createWorker(addsEnglish ? [code, 'eng'] : [code], OEM.LSTM_ONLY, {
    // With a local `langPath` and a read-only cache, it neither downloads nor writes anything.
    langPath: bundledData ?? findBundledData('eng'),
    cachePath: languages.dataDirectory,
    cacheMethod: languages.dataDirectory ? 'readOnly' : 'none',
    errorHandler: (error) => fail(new Error(`OCR in language "${code}" failed: ${String(error)}`)),
  });
}

async function recognizeLines(
  worker: Worker,
  { data, width, height }: Bitmap,
  segmentation: Segmentation,
) {
  const portableGraymap = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]);
  const options = {
    rotateAuto: segmentation === 'columns' || segmentation === 'rows',
    tessedit_pageseg_mode: (segmentation === 'columns' || segmentation === 'positions'
      ? '3'
      : '6') as PSM,
    user_defined_dpi: '300',
    // Method 2 is Sauvola local thresholding. A global threshold would lose text in shadowed
    // regions.
    thresholding_method: '2',
  };
  const { data: page } = await worker.recognize(portableGraymap, options, {
    text: false,
    blocks: true,
  });
  return sortParagraphs((page.blocks ?? []).flatMap(({ paragraphs }) => paragraphs))
    .flatMap(({ lines }) => lines)
    .map((line) => ({ ...line, text: line.text.trim() }))
    .filter(({ text }) => text);
}
