import { direct } from './engine.ts';

const { FPDFText_GetUnicode } = direct;

/** PDFium substitutes this code for a hyphen and the line break after it. */
const lineEndHyphen = 0x02;
const lineFeed = 0x0a;

/** Consecutive characters of a text page with no whitespace between them. */
export interface Token {
  /** The token's text, with one code point per PDFium character. */
  text: string;
  /** The index of the first character. `end` is exclusive. */
  start: number;
  end: number;
  startsLine: boolean;
}

const isSpace = (code: number) =>
  code <= 0x20
    ? code === 0x20 || code === 9 || code === 10 || code === 13
    : code === 0xa0 || code === 0x3000 || (code >= 0x2000 && code <= 0x200b);

const isUnmapped = (code: number) =>
  code < 0x20 ||
  (code >= 0x7f && code < 0xa0) ||
  (code >= 0xfffd && code <= 0xffff) ||
  code > 0x10ffff;

/** `unmappedCount` is the number of characters that have no Unicode value. */
export function readTokens(textPage: number): { tokens: Token[]; unmappedCount: number } {
  const tokens: Token[] = [];
  let token: Token | undefined;
  let startsLine = true;
  let unmappedCount = 0;

  for (let index = 0, count = direct.FPDFText_CountChars(textPage); index < count; index++) {
    let code = FPDFText_GetUnicode(textPage, index);
    if (isSpace(code)) {
      token = undefined;
      startsLine ||= code === lineFeed;
      continue;
    }
    const isHyphen = code === lineEndHyphen && direct.FPDFText_IsHyphen(textPage, index) === 1;
    if (isHyphen) code = 0x2d;
    else if (isUnmapped(code)) {
      unmappedCount++;
      // An unmapped character inside a word is usually a ligature, and omitting it could produce a
      // different word.
      if (!token) continue;
      code = 0xfffd;
    }
    if (!token) tokens.push((token = { text: '', start: index, end: index, startsLine }));
    token.text += String.fromCodePoint(code);
    token.end = index + 1;
    startsLine = isHyphen;
    if (isHyphen) token = undefined;
  }
  return { tokens, unmappedCount };
}
