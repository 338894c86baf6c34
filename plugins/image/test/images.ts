import sharp from 'sharp';

export const createSolidImage = (width, height, background = '#c83232') =>
  sharp({ create: { width, height, channels: 3, background } });

export const createNoiseImage = (width, height) =>
  sharp({
    create: { width, height, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 60 } },
  });

/** Creates a sequence of frames or pages, one per item of `colors`. */
export async function createImageSequence(colors) {
  const frames = await Promise.all(
    colors.map((color) => createSolidImage(40, 30, color).png().toBuffer()),
  );
  return sharp(frames, { join: { animated: true } });
}

export const createSvg = (body, attributes = 'width="100" height="50"') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`);

export const createImageFile = (type, bytes) => ({ name: type, mediaType: `image/${type}`, bytes });

/** Creates a BMP that is one pixel wide, with red above blue. */
export function createBmp(bits, { topDown = false } = {}) {
  const palette = bits <= 8 ? [255, 0, 0, 0, 0, 0, 255, 0] : [];
  const blue = bits <= 8 ? [0, 0, 0, 0] : [255, 0, 0, 0];
  const red = bits <= 8 ? [1 << (8 - bits), 0, 0, 0] : [0, 0, 255, 0];
  const header = Buffer.alloc(54);
  header.write('BM');
  header.writeUInt32LE(54 + palette.length, 10);
  header.writeUInt32LE(40, 14);
  header.writeInt32LE(1, 18);
  header.writeInt32LE(topDown ? -2 : 2, 22);
  header.writeUInt16LE(1, 26);
  header.writeUInt16LE(bits, 28);
  header.writeUInt32LE(palette.length / 4, 46);
  const rows = topDown ? [red, blue] : [blue, red];
  return Buffer.concat([header, Buffer.from([...palette, ...rows.flat()])]);
}

/**
 * Returns the palette color nearest to the pixel at (`left`, `top`), which tolerates compression
 * artifacts.
 */
export async function getColorAt({ bytes }, left = 0, top = 0) {
  const pixel = await sharp(bytes).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  const code = [...pixel].map((value) => Math.round(value / 127.5)).join('');
  return { 200: 'red', '002': 'blue', 222: 'white', 111: 'grey' }[code] ?? code;
}

/** A red and a blue image of 64 × 64, encoded by libheif, since sharp has no HEVC encoder. */
export const heic = Buffer.from(
  'AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAW9tZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAANGlsb2MAAAAAREAAAgABAAAAAAGTAAEAAAAAAAAAHQACAAAAAAGwAAEAAAAAAAAAHQAAADhpaW5mAAAAAAACAAAAFWluZmUCAAAAAAEAAGh2YzEAAAAAFWluZmUCAAAAAAIAAGh2YzEAAAAAyGlwcnAAAACkaXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbqSSmubgIaDAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAAAEAAAABAAAAAEHBpeGkAAAAAAwgICAAAABxpcG1hAAAAAAAAAAIAAQOBAgMAAgOBAgMAAABCbWRhdAAAABkoAa8TgOaocNP//iaUf/0654fp5dLSeb98AAAAGSgBrxOA5TPAn//4ZCiv/gIdX+/UK1Q9T4A=',
  'base64',
);
