import sharp from 'sharp';
import { expect, test } from 'vitest';
import { processFile, testLimits } from '../testing/index.ts';
import { createDocumentReader } from './reader.ts';

const file = { name: 'a', mediaType: 'application/x-test', bytes: Buffer.of(1) };
const createPng = (width, height = width) =>
  sharp({ create: { width, height, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
const [large, other, icon] = await Promise.all([createPng(100), createPng(60), createPng(16)]);

/** `createTexts` receives the function that registers an image. */
const createReader = (createTexts, unit = 'section') =>
  createDocumentReader(async (_, { images }) => ({
    unit,
    sections: createTexts(images.register).map((text, index) => ({
      kind: 'section',
      number: index + 1,
      label: 'Text',
      text,
    })),
  }));

test('gives each image a section after its first use, and skips icons and repeats', async () => {
  const reader = createReader((mark) => [
    mark(large, 'Map') + mark(icon),
    mark(Buffer.from(large)) + mark(other),
  ]);
  expect((await processFile(reader, file)).sections).toMatchObject([
    { number: 1, text: '[Image 1: Map][Icon]' },
    { number: 2, label: 'Image 1', picture: { width: 100 } },
    { number: 3, text: '[Image 1][Image 2]' },
    { number: 4, label: 'Image 2', picture: { width: 60 } },
  ]);
  await expect(reader.view(file, { ...testLimits, section: 3 })).rejects.toThrow('2, 4');
});

test('combines the images of a slide within the size limit', async () => {
  const reader = createReader((mark) => [mark(large) + mark(other)], 'slide');
  const [slide, ...rest] = (await processFile(reader, file, { maxSide: 150 })).sections;
  expect(rest).toEqual([]);
  expect(slide.note).toContain('Image 1, Image 2');
  expect(slide.picture.width).toBeGreaterThan(slide.picture.height);
  expect(slide.picture.width).toBeLessThanOrEqual(150);
});

test('stores 50 images, and renders later ones on request', async () => {
  const images = await Promise.all(
    Array.from({ length: 51 }, (_, index) => createPng(50 + index, 9)),
  );
  const reader = createReader((mark) => [images.map((bytes) => mark(bytes)).join('')]);
  const { sections } = await processFile(reader, file);
  expect(sections.filter(({ picture }) => picture)).toHaveLength(50);
  expect(sections.at(-1).note).toContain('page 52');
  expect(await reader.view(file, { ...testLimits, section: 52 })).toMatchObject({ width: 100 });
});

test('reports an image that cannot be decoded', async () => {
  const reader = createReader((mark) => [
    mark(Buffer.from('metafile')) + mark(large.subarray(0, 30)),
  ]);
  const { summary, sections } = await processFile(reader, file);
  expect(summary.notes).toEqual([expect.stringContaining('[Image left out]')]);
  expect(sections[1]).toMatchObject({ unread: true, note: expect.stringContaining('damaged') });
});

test('notes markup in the summary, or at its section if that is far into the file', async () => {
  const reader = createReader(() => [
    '[Hidden text: a]',
    ...Array(50).fill('[Hidden text: b]'),
    '<ins>c</ins>',
  ]);
  const { summary, sections } = await processFile(reader, file);
  expect(summary.notes).toEqual([expect.stringContaining('hidden text')]);
  expect(sections.filter(({ note }) => note)).toMatchObject([
    { number: 52, note: expect.stringContaining('tracked changes') },
  ]);
});

test('declares a file without images not viewable', async () => {
  expect(
    (
      await processFile(
        createReader(() => ['a']),
        file,
      )
    ).summary.viewable,
  ).toBe(false);
});
