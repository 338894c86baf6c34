// The entry point of a thread that extracts pages with its own instance of PDFium.
import { flushCompileCache } from 'node:module';
import { parentPort, type MessagePort } from 'node:worker_threads';
import { openDocument } from '../pdfium/document.ts';
import { extractPage, type TextLayer } from './extract-page.ts';
import { createPageQueue } from './page-queue.ts';

export interface ThreadJob {
  bytes: Uint8Array;
  queueMemory: Int32Array;
  /** Receives each `PageResult`. */
  port: MessagePort;
}

export type PageResult = [pageNumber: number, layer: TextLayer];

parentPort?.on('message', ({ bytes, queueMemory, port }: ThreadJob) => {
  using document = openDocument(bytes);
  for (const pageNumber of createPageQueue(queueMemory))
    port.postMessage([pageNumber, extractPage(document, pageNumber)] satisfies PageResult);
});

// Node writes the compile cache on exit, but this thread never exits.
flushCompileCache();
