import sharp from 'sharp';
import { expect, test } from 'vitest';
import { classifyImage } from './classify-image.ts';

const side = 240;
const createImage = (getColor) => {
  const pixels = Array.from({ length: side * side }, (_, index) =>
    getColor(index % side, Math.floor(index / side)),
  );
  return sharp(Buffer.from(pixels.flat()), { raw: { width: side, height: side, channels: 3 } });
};
const [white, black, navy] = [
  [255, 255, 255],
  [0, 0, 0],
  [0, 20, 90],
];
const isStroke = (x, y) => x % 5 === 0 && y % 14 < 8;

test.each([
  ['an empty sheet', 'blank', () => white],
  ['print', 'paper', (x, y) => (isStroke(x, y) ? black : white)],
  ['print on a dark color', 'artwork', (x, y) => (isStroke(x, y) ? white : navy)],
  ['a gradient', 'photo', (x, y) => [0, x / 2, y]],
  ['a texture', 'photo', (x, y) => [0, (x * 37 + y * y) % 160, 200]],
])('%s is classified as %s', async (_, kind, getColor) => {
  expect(await classifyImage(createImage(getColor))).toBe(kind);
});
