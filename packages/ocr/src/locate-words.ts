import { normalizePolarity, rotateBitmap, type Bitmap } from './bitmap.ts';
import type { OcrEngine } from './engine.ts';
import { probePage } from './probe-page.ts';

/** The words of a page, for a text layer. Lengths are fractions of the upright page's sides. */
export interface WordPositions {
  /** The clockwise rotation that makes the page upright. */
  degrees: number;
  words: { text: string; left: number; top: number; width: number; height: number }[];
}

/** Recognizes the words of `source` in reading order. Each extends to the next one in its line. */
export async function locateWords(source: Bitmap, engine: OcrEngine): Promise<WordPositions> {
  const normalized = normalizePolarity(source);
  const { degrees, languageCode } = await probePage(normalized, engine);
  const bitmap = await rotateBitmap(normalized, degrees);
  const lines = await engine.recognize(bitmap, languageCode, 'positions');
  const words = lines.flatMap(({ words, baseline, rowAttributes: { rowHeight } }) => {
    const slope = (baseline.y1 - baseline.y0) / (baseline.x1 - baseline.x0 || 1);
    return words.map(({ text, bbox }, index) => {
      const nextLeft = words[index + 1]?.bbox.x0 ?? 0;
      const hasNext = nextLeft > bbox.x1 && nextLeft - bbox.x1 < 2 * rowHeight;
      const baselineY = baseline.y0 + slope * (bbox.x0 - baseline.x0);
      return {
        text: `${text} `,
        left: bbox.x0 / bitmap.width,
        top: (baselineY - 0.85 * rowHeight) / bitmap.height,
        width: ((hasNext ? nextLeft : bbox.x1 + rowHeight / 4) - bbox.x0) / bitmap.width,
        height: (1.1 * rowHeight) / bitmap.height,
      };
    });
  });
  return { degrees, words };
}
