import type { Browser } from '@playwright/test';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createWorker } from 'tesseract.js';
import { uploadFile, withTemporaryChat } from '../actions.ts';
import type { BenchContext } from '../context.ts';
import { generateParagraphs } from '../inputs/prose.ts';
import { formatMs, measureDuration, printRow } from '../measure.ts';

const pageCount = 20;
/** A4 in CSS pixels, and the scale at which it has 300 dpi. */
const viewport = { width: 794, height: 1123 };
const deviceScaleFactor = 300 / 96;

async function generateScan(browser: Browser) {
  const source = generateParagraphs(pageCount);
  await using page = await browser.newPage({ viewport, deviceScaleFactor });
  const [paragraphs, images]: [string[], Buffer[]] = [[], []];
  while (images.length < pageCount) {
    const texts = Array.from({ length: 5 }, () => source.next().value);
    paragraphs.push(...texts);
    await page.setContent(`<body style="margin: 2cm; font: 11pt serif"><p>${texts.join('<p>')}`);
    images.push(await page.screenshot({ type: 'jpeg', quality: 75 }));
  }
  const tags = images.map(
    (image) =>
      `<img style="display: block; height: 296mm" src="data:image/jpeg;base64,${image.toString('base64')}">`,
  );
  await page.setContent(`<body style="margin: 0">${tags.join('')}`);
  return { images, pdf: await page.pdf({ format: 'A4' }), text: paragraphs.join(' ') };
}

/** Returns the share of the words of `expected` that `actual` has, as a percentage. */
function formatRecall(expected: string, actual: string) {
  const groupWords = (text: string) => Map.groupBy(text.match(/\w+/g) ?? [], (word) => word);
  const found = groupWords(actual);
  let [matchCount, wordCount] = [0, 0];
  for (const [word, { length }] of groupWords(expected)) {
    matchCount += Math.min(length, found.get(word)?.length ?? 0);
    wordCount += length;
  }
  return `${((100 * matchCount) / wordCount).toFixed(1)}% of words`;
}

/** Compares one run on a scanned PDF with tesseract.js on the images of its pages, one by one. */
export async function benchmarkScan({ user, browser }: BenchContext) {
  const { images, pdf, text } = await generateScan(browser);
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
  let baselineText = '';
  const baselineMs = await measureDuration(async () => {
    const options = { langPath: join(data, '4.0.0_best_int'), cacheMethod: 'none' };
    const worker = await createWorker('eng', undefined, options);
    for (const image of images) baselineText += (await worker.recognize(image)).data.text;
    await worker.terminate();
  });

  await withTemporaryChat(user, async (chatId) => {
    const file = new File([new Uint8Array(pdf)], 'scan.pdf');
    const { attachmentId, completeMs } = await uploadFile(user, chatId, file);
    const { sections } = await user.client.attachments.sections.query({ chatId, attachmentId });
    printRow(
      `A scan of ${pageCount} pages, until complete`,
      `${formatMs(completeMs)}, ${formatRecall(text, sections.map(({ text }) => text).join(' '))}`,
      `${formatMs(baselineMs)}, ${formatRecall(text, baselineText)}`,
      `${(baselineMs / completeMs).toFixed(1)}×`,
      '',
      '',
    );
  });
}
