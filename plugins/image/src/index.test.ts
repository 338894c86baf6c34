import { describePluginContract, processFile, testLimits } from '@satchel/plugin/testing';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { getRequestImages, getRequestText } from '../../../packages/server/test/provider.ts';
import { startSatchelForTest } from '../../../packages/server/test/satchel.ts';
import { createScan, drawText } from '../../pdf/test/pdfs.ts';
import {
  createBmp,
  getColorAt,
  createImageFile,
  createSolidImage,
  heic,
  createNoiseImage,
  createImageSequence,
  createSvg,
} from '../test/images.ts';
import { imagePlugin } from './index.ts';

const plugin = imagePlugin();
const extractImage = (type, bytes, options) =>
  processFile(plugin, createImageFile(type, bytes), options);
const extractPicture = async (...args) => (await extractImage(...args)).sections[0].picture;
const redBox = '<rect width="100" height="50" fill="red"/>';

const stills = await Promise.all(
  ['jpeg', 'png', 'webp', 'gif', 'avif', 'tiff'].map(async (type) =>
    createImageFile(type, await createSolidImage(40, 30, 'red').toFormat(type).toBuffer()),
  ),
);
const pages = createImageFile(
  'tiff',
  await (await createImageSequence(['red', 'blue'])).tiff().toBuffer(),
);
const tall = createImageFile(
  'png',
  await createSolidImage(300, 4900, 'red')
    .extend({ bottom: 100, background: 'blue' })
    .png()
    .toBuffer(),
);

describePluginContract(plugin, [
  ...stills,
  pages,
  tall,
  createImageFile('heic', heic),
  createImageFile('bmp', createBmp(8)),
  createImageFile('svg+xml', createSvg(redBox)),
]);

describe('a still image', () => {
  test.each(stills)('$name is replaced by its picture, which is read as itself', async (still) => {
    const { summary, sections } = await processFile(plugin, still);
    const { mediaType, bytes } = sections[0].picture;
    expect(sections).toMatchObject([{ text: '', picture: { width: 40, height: 30 } }]);
    expect(summary.replacement).toEqual({ mediaType, bytes });
    expect(await getColorAt({ bytes })).toBe('red');
    expect((await extractPicture(mediaType.slice(6), bytes)).bytes).toEqual(bytes);
  });

  test('is turned upright, fitted and stripped', async () => {
    const photo = await createSolidImage(3000, 1500)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    const { summary } = await extractImage('jpeg', photo);
    expect(await sharp(summary.replacement.bytes).metadata()).not.toHaveProperty('exif');
    expect(await callDetailsProcedure(summary)).toMatchObject({
      original: { width: 1500, height: 3000 },
      stored: { width: 1000, height: 2000 },
    });
  });

  test.each([false, true])(
    'that fits loses only metadata (progressive: %s)',
    async (progressive) => {
      const photo = createSolidImage(64, 64).jpeg({ progressive });
      const tagged = photo
        .clone()
        .withExif({ IFD0: { Artist: 'private' } })
        .withIccProfile('srgb');
      const { bytes } = await extractPicture(
        'jpeg',
        Buffer.concat([await tagged.toBuffer(), Buffer.from('video')]),
      );
      expect(bytes).toEqual(await photo.toBuffer());
    },
  );

  test.each(['p3', 'cmyk'])('in %s is converted to sRGB', async (profile) => {
    const photo = await createSolidImage(64, 64, '#c85050')
      .withIccProfile(profile)
      .jpeg()
      .toBuffer();
    const { bytes } = await extractPicture('jpeg', photo);
    const [red] = await sharp(bytes, { ignoreIcc: true }).raw().toBuffer();
    expect(Math.abs(red - 0xc8)).toBeLessThan(7);
  });

  test.each([
    ['red', 'white'],
    ['white', 'grey'],
  ])('with a %s mark on transparency gets a %s backdrop', async (mark, backdrop) => {
    const logo = await sharp(createSvg(`<circle cx="50" cy="25" r="9" fill="${mark}"/>`))
      .png()
      .toBuffer();
    expect(await getColorAt(await extractPicture('png', logo))).toBe(backdrop);
  });

  test('is kept within any `maxBytes`', async () => {
    const large = createImageFile('png', await createNoiseImage(400, 400).png().toBuffer());
    const { bytes, width } = await plugin.view(large, {
      ...testLimits,
      maxSide: 300,
      maxBytes: 5000,
    });
    expect(bytes.length).toBeLessThanOrEqual(5000);
    expect(width).toBeLessThanOrEqual(300);
  });

  test.each([[1], [4], [8], [24], [32], [24, { topDown: true }]])(
    'as a %i-bit BMP',
    async (...variant) => {
      const picture = await extractPicture('bmp', createBmp(...variant));
      expect([await getColorAt(picture, 0, 0), await getColorAt(picture, 0, 1)]).toEqual([
        'red',
        'blue',
      ]);
    },
  );

  test.each(['jpeg', 'png', 'webp', 'gif'])(
    'is refused as a %s that is truncated',
    async (type) => {
      const complete = await createNoiseImage(300, 300).toFormat(type).toBuffer();
      const truncated = complete.subarray(0, Math.floor(complete.length * 0.9));
      await expect(extractImage(type, truncated)).rejects.toMatchObject({ reason: 'unreadable' });
    },
  );

  test('is refused over the pixel limit', async () => {
    await expect(processFile(plugin, stills[1], { maxPixels: 1000 })).rejects.toMatchObject({
      reason: 'unreadable',
      details: { maxPixels: 1000 },
    });
  });
});

describe('a fax with unequal resolutions', () => {
  test.each([
    ['TIFF', { xres: 8, yres: 4 }, 1, { width: 400, height: 400 }],
    ['BigTIFF', { xres: 8, yres: 4, bigtiff: true }, 1, { width: 400, height: 400 }],
    ['TIFF on its side', { xres: 8, yres: 2 }, 6, { width: 800, height: 400 }],
  ])('as a %s gets square pixels', async (_, options, orientation, size) => {
    const tagged =
      orientation > 1
        ? createSolidImage(400, 200).withMetadata({ orientation })
        : createSolidImage(400, 200);
    expect(await extractPicture('tiff', await tagged.tiff(options).toBuffer())).toMatchObject(size);
  });
});

describe('recognizeText', () => {
  const rows = [
    ['Item', 'Count', 'Price'],
    ['Oak table', '12', '450.00'],
    ['Chair', '48', '79.50'],
    ['Floor lamp', '10', '120.00'],
  ];
  const cells = rows.flatMap((row, y) =>
    row.map((cell, x) => drawText(cell, 72 + 190 * x, 680 - 22 * y)),
  );
  const createScreenshot = async (change) =>
    createImageFile('jpeg', (await createScan(cells.join(''), change)).data);

  test.each([
    ['light', (image) => image.resize(800)],
    ['dark', (image) => image.resize(800).negate()],
  ])('reads a table in a %s screenshot', async (_, change) => {
    expect(await plugin.recognizeText(await createScreenshot(change), testLimits)).toContain(
      '| Chair | 48 | 79.50 |',
    );
  });

  test('the host sends the text, labelled as OCR, to a model without vision or tools', async () => {
    const server = await startSatchelForTest();
    const chat = await (await server.signUp()).createChat();
    const { bytes } = await createScreenshot((image) => image.resize(800));
    const attachmentIds = [await chat.upload('shot.jpg', bytes)];
    const { request } = await chat.sendAndWait({ model: 'mock/bare', attachmentIds });

    expect(getRequestText(request, 'user')).toMatch(/by OCR[^]*\| Chair \| 48 \| 79\.50 \|/);
    expect(getRequestImages(request)).toEqual([]);
  });

  test('returns nothing for an image without text, or if OCR is off', async () => {
    expect(await plugin.recognizeText(stills[0], testLimits)).toBe('');
    expect(
      await imagePlugin({ ocrLanguages: [] }).recognizeText(await createScreenshot(), testLimits),
    ).toBe('');
  });
});

describe('an upload that is kept', () => {
  test.each(['gif', 'webp'])('a %s animation gives its first frame', async (type) => {
    const bytes = await (await createImageSequence(['red', 'blue'])).toFormat(type).toBuffer();
    const { summary, sections } = await extractImage(type, bytes);
    expect(summary).toMatchObject({
      replacement: undefined,
      notes: [expect.stringMatching(/2 frames/)],
    });
    expect(await getColorAt(sections[0].picture)).toBe('red');
  });

  test('a TIFF gives every page', async () => {
    const { summary, sections } = await processFile(plugin, pages);
    expect(summary).toMatchObject({ unit: 'page', replacement: undefined });
    expect(await Promise.all(sections.map(({ picture }) => getColorAt(picture)))).toEqual([
      'red',
      'blue',
    ]);
    await expect(plugin.view(pages, { ...testLimits, section: 3 })).rejects.toMatchObject({
      reason: 'not_found',
    });
  });

  test('a HEIC gives every image', async () => {
    const { sections } = await extractImage('heic', heic);
    expect(await Promise.all(sections.map(({ picture }) => getColorAt(picture)))).toEqual([
      'red',
      'blue',
    ]);
  });

  test('a tall screenshot gives tiles at full size, down to its last row', async () => {
    const { summary, sections } = await processFile(plugin, tall);
    const last = sections[2].picture;
    expect(summary).toMatchObject({ sectionCount: 3, replacement: undefined });
    expect(last.width).toBe(300);
    expect(await getColorAt(last, 0, last.height - 1)).toBe('blue');
    expect(await plugin.view(tall, { ...testLimits, section: 3 })).toEqual(last);
  });

  test.each([
    ['a size', createSvg(redBox)],
    ['no size', createSvg(redBox, '')],
    ['a huge size', createSvg(redBox, 'width="40000" height="20000" viewBox="0 0 100 50"')],
    [
      'UTF-16',
      Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${createSvg(redBox)}`, 'utf16le'),
    ],
  ])('an SVG with %s gives a picture and its source', async (_, bytes) => {
    const { summary, sections, text } = await extractImage('svg+xml', bytes);
    expect(summary.replacement).toBeUndefined();
    expect(await getColorAt(sections[0].picture, 9, 9)).toBe('red');
    expect(text).toContain(redBox);
  });

  test('an SVG loads nothing outside itself', async () => {
    await using directory = await mkdtempDisposable(join(tmpdir(), 'satchel-svg-'));
    const path = join(directory.path, 'red.png');
    await createSolidImage(100, 50, 'red').toFile(path);
    const source = createSvg(`<image href="${pathToFileURL(path)}" width="100" height="50"/>`);
    const { summary, sections } = await extractImage('svg+xml', source);
    expect(await getColorAt(sections[0].picture, 9, 9)).toBe('white');
    expect(summary.notes).toEqual(['Other files that it refers to were not loaded.']);
  });

  test('an SVG that cannot be drawn still gives its source', async () => {
    const { summary, text } = await extractImage('svg+xml', createSvg('<g>'));
    expect(text).toContain('<g>');
    expect(summary.notes[0]).toMatch(/could not be drawn/);
  });
});

test.each([
  [
    { text: '<?xml version="1.0"?>\n<!-- a -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg>' },
    'image/svg+xml',
  ],
  [{ text: '<html><svg></svg></html>' }, undefined],
  [{ text: 'BMW history', signature: 'image/bmp' }, undefined],
  [{ signature: 'image/apng' }, 'image/png'],
  [{ signature: 'image/heif' }, 'image/heic'],
])('sniffs %j as %s', (sample, mediaType) => {
  expect(plugin.accepts.find((type) => type.sniff?.(sample))?.mediaType).toBe(mediaType);
});

function callDetailsProcedure({ metadata }) {
  const ctx = {
    runWithTimeout: (run) => run(),
    openChat: async () => ({ get: async () => ({ metadata }) }),
  };
  const getRawInput = async () => ({ chatId: 'chat', attachmentId: 'file' });
  return plugin.procedures.details({ ctx, getRawInput, path: 'details', type: 'query' });
}
