import { markdown } from '@satchel/plugin';
import { codePoint } from 'dingbat-to-unicode';

const symbolFont = /^(symbol|webdings|wingdings( [23])?)$/i;

/** Office stores the characters of symbol fonts at this offset in the Private Use Area. */
const privateUseOffset = 0xf000;

/** Maps rare code points, which few models and fonts support, to common equivalents. */
const commonEquivalents = new Map(
  Object.entries({
    '☐': '🞎🞏🞐❑❒□◻',
    '☒': '🗷🗵⌧⮽',
    '☑': '🗹',
    '✓': '🗸',
    '✗': '🗶🗴',
    '←': '🡨🡸',
    '→': '🡪🡺',
    '↑': '🡩🡹',
    '↓': '🡫🡻',
  }).flatMap(([common, variants]) => Array.from(variants, (variant) => [variant, common] as const)),
);

export const isSymbolFont = (font = '') => symbolFont.test(font);

/** Maps `text` to the characters that `font` displays: in Symbol, "m" is "μ". */
export function mapSymbols(text: string, font: string | undefined) {
  if (!font || !isSymbolFont(font)) return text;
  return text.replace(/[\x21-\xff\uf020-\uf0ff]/g, (char) => {
    const symbol = char === '\xa0' ? char : codePoint(font, char.charCodeAt(0) & 0xff)?.string;
    return symbol ? (commonEquivalents.get(symbol) ?? symbol) : markdown.leftOut('Symbol');
  });
}

/** On a slide, a run has a second font that applies only to the Private Use Area. */
export const mapSlideSymbols = (text: string, font: string | undefined, symbolFont = font) =>
  text.replace(/([\uf020-\uf0ff]+)|[^\uf020-\uf0ff]+/g, (chars, privateUse?: string) =>
    mapSymbols(chars, privateUse && isSymbolFont(symbolFont) ? symbolFont : font),
  );

/** Returns the character for `code` in `font`, as inserted by Insert > Symbol. */
export function getSymbol(code: number, font: string | undefined) {
  if (!(code >= 0x20 && code <= 0xffff)) return markdown.leftOut('Symbol');
  const char = String.fromCharCode(code);
  if (isSymbolFont(font)) return mapSymbols(char, font);
  return (code & 0xff00) === privateUseOffset ? markdown.leftOut('Symbol') : char;
}

/**
 * Returns the list marker for the bullet `char`. Only check boxes and check marks are preserved.
 */
export function formatBullet(char: string, font: string | undefined) {
  const symbol = mapSymbols(char, font);
  return /^[☐☒☑✓✔✗✘]$/.test(symbol) ? `- ${symbol}` : '-';
}
