import { formatElements } from '@satchel/layout';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createScan, drawColumn, prose } from '../../../plugins/pdf/test/pdfs.ts';
import { chineseText } from '../test/images.ts';
import { createOcrEngine, createPageRecognizer, toBitmap } from './index.ts';
import { resolveLanguages } from './languages.ts';

/** Returns the text of each page, with the engine calls that it took. */
async function recognizePages(pipelines, options = {}) {
  await using engine = createOcrEngine(resolveLanguages(options));
  const calls = [];
  const recognizePage = createPageRecognizer({
    ...engine,
    recognize(bitmap, code, segmentation) {
      calls.push({ code, segmentation });
      return engine.recognize(bitmap, code, segmentation);
    },
  });
  return await Array.fromAsync(pipelines, async (pipeline) => {
    const { elements } = await recognizePage(await toBitmap(pipeline));
    return { text: formatElements(elements), calls: calls.splice(0) };
  });
}

async function recognizeImage(pipeline, options) {
  const [{ text, calls }] = await recognizePages([pipeline], options);
  return { text, usedCodes: [...new Set(calls.map(({ code }) => code))] };
}

test('a page like the previous one is not probed, and an upside-down one is still read', async () => {
  const { data } = await createScan(drawColumn(prose, 72).join(''));
  const pages = await recognizePages([0, 0, 180].map((degrees) => sharp(data).rotate(degrees)));
  expect(pages.map(({ text }) => text)).toEqual(Array(3).fill(prose.join('\n')));
  expect(pages.slice(0, 2).map(({ calls }) => calls)).toEqual([
    ['patch', 'columns'].map((segmentation) => ({ code: 'eng', segmentation })),
    [{ code: 'eng', segmentation: 'columns' }],
  ]);
});

test('Chinese is detected, and has no spaces between its characters', async () => {
  const { text, usedCodes } = await recognizeImage(sharp(chineseText).resize(1300));
  expect(text).toContain('我们将讨论明年的工作计划');
  expect(usedCodes).toEqual(['eng', 'chi_sim']);
});

test('a script that is not configured gives no text', async () => {
  const { text } = await recognizeImage(sharp(chineseText).resize(1300), { ocrLanguages: ['eng'] });
  expect(text).toBe('');
});
