import {
  getHeight,
  getWidth,
  intersects,
  mergeBoxes,
  rightToLeftPattern,
  splitIntoRuns,
  type Box,
  type Word,
} from '@satchel/layout';
import { createCharacterReader } from './characters.ts';
import type { Page } from './document.ts';
import { direct } from './engine.ts';
import { joinGlyphs, spellWord, type Glyph } from './spelling.ts';
import { readTokens, type Token } from './tokens.ts';

const dingbats: Record<string, string> = { o: '☐', '¨': '☐', x: '☒', ý: '☒', þ: '☒', ü: '✓' };

export interface PdfWord extends Word {
  /** The word's character range in the text page. */
  token: Token;
}

export interface TextPage extends Disposable {
  /** The page's words, in content stream order. */
  words: PdfWord[];
  /** The rotation that makes most of the text upright. */
  quarterTurns: number;
  /** The number of characters that have no Unicode value. */
  unmappedCount: number;
  readGlyphs(token: Token): Glyph[];
}

export function openTextPage(page: Page): TextPage {
  const handle = direct.FPDFText_LoadPage(page.handle);
  const { readStyle, readCharacterBox } = createCharacterReader(page, handle);
  const readGlyphs = ({ text, start, end }: Token): Glyph[] =>
    // A surrogate pair is one character in some fonts, and two in others.
    (text.length === end - start ? text.split('') : [...text]).map((character, offset) => ({
      text: character,
      box: readCharacterBox(start + offset),
    }));

  const words: PdfWord[] = [];
  const lengthsByRotation = [0, 0, 0, 0];

  function addWord(token: Token, first: Box, last: Box, glyphs?: Glyph[]) {
    const box = mergeBoxes(first, last);
    if (!intersects(box, page.box)) return;
    const { font, tag, isDingbats } = readStyle(token.start, first);
    const direction = getDirection(first, last);
    const symbol = isDingbats && token.text.length === 1 && getDingbat(token.text);
    const text = symbol || (glyphs ? spellWord(glyphs, direction) : token.text);
    const rotation = glyphs && rightToLeftPattern.test(text) ? (direction + 2) % 4 : direction;
    const length = token.end - token.start;
    lengthsByRotation[rotation] = (lengthsByRotation[rotation] ?? 0) + length - 1;

    const previous = token.startsLine ? undefined : words.at(-1);
    const isSpaced =
      length > 2 &&
      getWidth(box) > 0.55 * length * font.size &&
      readCharacterBox(token.start + 1).left > first.right + 0.1;
    if (previous && isSpaced && continuesSpacedWord(previous.box, readGlyphs(token))) {
      previous.text += text;
      previous.box = mergeBoxes(previous.box, box);
      return;
    }
    const quarterTurns = length > 1 ? rotation : undefined;
    words.push({ text, box, font, tag, token, quarterTurns, startsLine: token.startsLine });
  }

  const { tokens, unmappedCount } = readTokens(handle);
  for (const token of tokens) {
    const [first, last] = [readCharacterBox(token.start), readCharacterBox(token.end - 1)];
    if (isPlainWord(token, first, last)) {
      addWord(token, first, last);
      continue;
    }
    let { start, startsLine } = token;
    for (const glyphs of splitAtCellGaps(readGlyphs(token))) {
      const part = { text: joinGlyphs(glyphs), start, end: start + glyphs.length, startsLine };
      addWord(part, glyphs[0].box, (glyphs.at(-1) ?? glyphs[0]).box, glyphs);
      [start, startsLine] = [part.end, false];
    }
  }

  const quarterTurns = lengthsByRotation.indexOf(Math.max(...lengthsByRotation));
  const closeTextPage = () => direct.FPDFText_ClosePage(handle);
  return { words, quarterTurns, unmappedCount, readGlyphs, [Symbol.dispose]: closeTextPage };
}

/** Symbol fonts are mapped either to Latin-1, or to the same codes plus 0xF000. */
const getDingbat = (character: string) =>
  dingbats[String.fromCharCode(character.charCodeAt(0) & 0xff)];

/** Whether the word can skip per-character boxes, which is the fast path for most words. */
function isPlainWord({ text }: Token, first: Box, last: Box) {
  if (
    Math.abs(first.bottom - last.bottom) + Math.abs(first.top - last.top) >
    0.1 * getHeight(first)
  )
    return false;
  const pitch = (last.right - first.left) / (text.length * getHeight(first));
  if (!/[\d\u0590-\u08ff\ufb00-\ufefc]/.test(text)) return pitch < 0.7;
  return pitch < 0.52 && /^[$(]*[\d,.]*\d[)%]*$/.test(text);
}

/**
 * Splits `glyphs` at wide gaps. PDFium inserts no space when character spacing, rather than a
 * text-positioning operator, separates two cells.
 */
function splitAtCellGaps(glyphs: Glyph[]) {
  const isWideGap = ({ box }: Glyph, { box: previous }: Glyph) =>
    box.bottom === previous.bottom &&
    box.left - previous.right > 0.5 * Math.max(getHeight(box), getWidth(box));
  const runs = splitIntoRuns(glyphs, (glyph, previous) => !isWideGap(glyph, previous));
  const isLetterSpaced = runs.length === glyphs.length && /^\p{L}+$/u.test(joinGlyphs(glyphs));
  return isLetterSpaced ? splitIntoRuns(glyphs, () => true) : runs;
}

/** In letter-spaced text, PDFium inserts a spurious space where kerning slightly widens a gap. */
function continuesSpacedWord(previous: Box, glyphs: Glyph[]) {
  const gaps = glyphs.map(
    ({ box }, index) => box.left - (glyphs[index - 1]?.box ?? previous).right,
  );
  const [firstGap = 0] = gaps;
  const minGap = Math.max(firstGap / 1.3, getHeight(previous) / 20);
  return firstGap > 0 && gaps.every((gap) => gap > minGap);
}

/**
 * Returns the number of quarter turns that make a word run from left to right. Vertical Japanese
 * needs no special case: it is laid out as a rotated page.
 */
function getDirection(first: Box, last: Box) {
  const rightward = last.left - first.left;
  const downward = first.top - last.top;
  if (Math.abs(rightward) >= Math.abs(downward)) return rightward >= 0 ? 0 : 2;
  return downward > 0 ? 1 : 3;
}
