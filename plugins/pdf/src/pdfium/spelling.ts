import {
  formatFractions,
  formatSuperscript,
  getHeight,
  getWidth,
  isSuperscript,
  rightToLeftPattern,
  rotateBox,
  splitIntoRuns,
  type Box,
} from '@satchel/layout';

export interface Glyph {
  text: string;
  box: Box;
}

export const joinGlyphs = (glyphs: Glyph[]) =>
  glyphs.reduce((text, glyph) => text + glyph.text, '');

/**
 * Converts `glyphs` to the text of one word, in logical order. A rotation by `quarterTurns` makes
 * the word upright.
 */
export function spellWord(glyphs: Glyph[], quarterTurns = 0): string {
  const text = joinGlyphs(glyphs);
  if (rightToLeftPattern.test(text)) return restoreLigatureOrder(glyphs);
  const baseline = glyphs[0]?.box.bottom ?? 0;
  const isLevel =
    !quarterTurns &&
    glyphs.every(({ box }) => Math.abs(box.bottom - baseline) < 0.1 * getHeight(box));
  return (isLevel ? text : markSuperscripts(glyphs, quarterTurns)).replace(
    /[\ufb00-\ufb06]/g,
    (ligature) => ligature.normalize('NFKC'),
  );
}

function markSuperscripts(glyphs: Glyph[], quarterTurns: number) {
  let base: Box | undefined;
  const classified = glyphs.map(({ text, box }) => {
    const upright = rotateBox(box, quarterTurns);
    const isRaised = base !== undefined && isSuperscript(upright, base);
    // Extends `base` over its superscript, so that the next raised glyph is adjacent to it.
    base = base && isRaised ? { ...base, right: upright.right } : upright;
    return { text, box, isRaised };
  });
  const runs = splitIntoRuns(classified, (glyph, previous) => glyph.isRaised === previous.isRaised);
  return formatFractions(
    runs
      .map((run) => (run[0].isRaised ? formatSuperscript(joinGlyphs(run)) : joinGlyphs(run)))
      .join(''),
  );
}

/** PDFium reverses right-to-left text letter by letter, including the letters of a ligature. */
function restoreLigatureOrder(glyphs: Glyph[]) {
  // The ligatures that PDFium already decomposes in the correct order.
  const orderedLigature = /^(ل[اأإآ]|الله)$/;
  return splitIntoRuns(glyphs, (glyph, previous) => areOneLigature(previous, glyph, glyphs))
    .map((run) => joinGlyphs(orderedLigature.test(joinGlyphs(run)) ? run : run.toReversed()))
    .join('');
}

const haveSameWidth = (a: Glyph, b: Glyph) => Math.abs(getWidth(a.box) - getWidth(b.box)) < 0.001;

/**
 * Whether `a` and `b` form one ligature: they share one box or, in browser-generated PDFs, have
 * equal fractions of one.
 */
function areOneLigature(a: Glyph, b: Glyph, word: Glyph[]) {
  if (!haveSameWidth(a, b)) return false;
  const isMonospace = word.length > 2 && word.every((glyph) => haveSameWidth(glyph, a));
  return a.box.left === b.box.left || (/[اأإآ]ل/.test(a.text + b.text) && !isMonospace);
}
