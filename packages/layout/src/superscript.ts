import { markdown } from '@satchel/plugin';
import { getHeight, type Box } from './box.ts';

/** Whether `box` is an exponent or a footnote mark that directly follows `base`. */
export function isSuperscript(box: Box, base: Box) {
  if (box.bottom <= base.bottom) return false;
  const height = getHeight(base);
  const gap = box.left - base.right;
  const isAdjacent = gap <= 0.15 * height && box.left > base.left;
  if (!isAdjacent || box.bottom < base.bottom + 0.2 * height || box.bottom > base.top) return false;
  // The boxes of diagonal text are also raised, but have a negative `gap`.
  return getHeight(box) < 0.9 * height || (gap > -0.1 * height && box.top > base.top);
}

/** Formats superscript `text` so that it is distinct from the preceding number or word. */
export function formatSuperscript(text: string) {
  // A word can continue on the baseline after its raised start, as in "¹/2".
  const [, digits, rest = ''] = /^([(+−-]*\d[\d,()+−-]*)(.*)$/.exec(text) ?? [];
  if (digits) return markdown.superscript(digits) + rest;
  return /[\p{L}\p{N}]/u.test(text) ? markdown.superscript(text) : text;
}

/** A raised numerator is not an exponent: "2¹/2" becomes "2 1/2". */
export const formatFractions = (text: string) =>
  text.replace(
    /([⁰¹²³⁴-⁹]+) ?[/⁄] ?(?=\d)/g,
    (_, numerator: string) => ` ${numerator.normalize('NFKC')}/`,
  );
