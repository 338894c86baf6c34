import { splitIntoRuns, type Word } from '@satchel/layout';
import type { Line, Word as OcrWord } from 'tesseract.js';
import { isLegible } from './confidence.ts';

const pointsPerPixel = 72 / 300;
/** Tesseract's estimate of a line's height varies by up to this factor within one font size. */
const heightTolerance = 1.35;

const unspacedScript = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u;

/** Converts Tesseract's lines to the input of layout analysis. Illegible lines become a marker. */
export function toLayoutWords(lines: Line[]): Word[] {
  const heights = lines.map(({ rowAttributes }) => rowAttributes.rowHeight).sort((a, b) => a - b);
  const medianHeight = heights[heights.length >> 1] ?? 0;

  return lines.flatMap((line, lineIndex) => {
    const { rowHeight } = line.rowAttributes;
    // An illegible line may be a stamp or a drawing, so its height must not classify it as a
    // heading.
    const isLarge = isLegible(line) && rowHeight > heightTolerance * medianHeight;
    const height = isLarge ? rowHeight : medianHeight;
    const font = { size: height * pointsPerPixel, isBold: false, isMonospace: false };
    // A word's bounding box depends on its letters, so the vertical extent is derived from
    // `baseline`.
    const baseline = (line.baseline.y0 + line.baseline.y1) / 2;
    const createWord = (text: string, left: number, right: number, index: number): Word => ({
      text,
      font,
      startsLine: index === 0,
      box: {
        left: left * pointsPerPixel,
        right: right * pointsPerPixel,
        top: (0.85 * height - baseline) * pointsPerPixel,
        bottom: (-0.25 * height - baseline) * pointsPerPixel,
      },
    });

    if (!isLegible(line)) {
      const previous = lines[lineIndex - 1];
      const isRepeated = previous && !isLegible(previous);
      return isRepeated ? [] : createWord('[illegible]', line.bbox.x0, line.bbox.x1, 0);
    }
    return splitIntoRuns(line.words, (word, previous) => isSameWord(previous, word, height)).map(
      (run, index) =>
        createWord(
          run.map(({ text }) => text).join(''),
          run[0].bbox.x0,
          Math.max(...run.map(({ bbox }) => bbox.x1)),
          index,
        ),
    );
  });
}

/**
 * Whether `word` continues `previous`. Tesseract inserts spaces between Chinese and Japanese
 * characters.
 */
const isSameWord = (previous: OcrWord, word: OcrWord, lineHeight: number) =>
  word.bbox.x0 - previous.bbox.x1 < 1.5 * lineHeight &&
  unspacedScript.test(previous.text.slice(-1) + word.text.charAt(0));
