import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Document } from '../pdfium/document.ts';
import { extractPage, type TextLayer } from './extract-page.ts';
import { createPageQueue, createQueueMemory } from './page-queue.ts';
import type { PageResult, ThreadJob } from './thread.ts';

const maxThreadCount = Math.min(3, availableParallelism() - 1);
/**
 * Each thread reloads the document and its fonts, a cost that is amortized only over several pages.
 */
const minPagesPerThread = 6;
/** A longer lookahead would divert CPU time from an upload that awaits its first pages. */
const lookaheadPerThread = 6;

/** Threads are pooled, since thread startup is slower than the extraction of most files. */
const threadPool = new Set<Worker>();

function acquireThreads(count: number) {
  while (threadPool.size < count) {
    const thread = new Worker(new URL(`./thread${extname(import.meta.url)}`, import.meta.url));
    // An extraction detects the failure when its port closes.
    threadPool.add(thread.on('error', () => threadPool.delete(thread)));
    thread.unref();
  }
  return [...threadPool].slice(0, count);
}

/** Extracts the pages from 1 to `pageCount` on several threads, and yields them in order. */
export async function* extractPages(document: Document, pageCount: number) {
  const threads = acquireThreads(
    Math.min(maxThreadCount, Math.floor(pageCount / minPagesPerThread)),
  );
  const queueMemory = createQueueMemory();
  const queue = createPageQueue(queueMemory);
  const layers = new Map<number, TextLayer>();
  let nextEvent = Promise.withResolvers<void>();
  let hasThreadFailed = false;

  using stack = new DisposableStack();
  stack.defer(queue.close);
  for (const thread of threads) {
    const { port1, port2: port } = new MessageChannel();
    stack.defer(() => port1.close());
    port1.on('message', (result: PageResult) => {
      layers.set(...result);
      nextEvent.resolve();
    });
    port1.on('close', () => {
      hasThreadFailed = true;
      nextEvent.resolve();
    });
    thread.postMessage({ bytes: document.bytes, queueMemory, port } satisfies ThreadJob, [port]);
  }

  for (let pageNumber = 1; pageNumber <= pageCount; pageNumber++) {
    queue.setLastPage(Math.min(pageCount, pageNumber + threads.length * lookaheadPerThread));
    let layer;
    while (!(layer = layers.get(pageNumber))) {
      if (hasThreadFailed) throw new Error('PDFium failed in an extraction thread.');
      const page = queue.dequeuePage();
      if (page) layers.set(page, extractPage(document, page));
      // Both branches yield to the event loop, so that the threads' results are received.
      await (page ? setImmediate() : (nextEvent = Promise.withResolvers()).promise);
    }
    layers.delete(pageNumber);
    yield [pageNumber, layer] satisfies PageResult;
  }
}
