import { getHeight, getWidth, type Box, type Font, type StructureTag } from '@satchel/layout';
import type { Page } from './document.ts';
import { direct, readScratchBox, readDouble, readFloat, readString, scratch } from './engine.ts';
import { readStructureTags } from './structure-tree.ts';

const { FPDFText_GetLooseCharBox, FPDFText_GetTextObject } = direct;

/** The usual extent of a character's loose box, in em. */
const lineHeight = 1.15;
const descent = 0.25;
const maxLineHeight = 1.5;

interface TextStyle {
  font: Font;
  tag: StructureTag | undefined;
  /** The font is Wingdings, whose character codes have no Unicode meaning. */
  isDingbats: boolean;
  isUpright: boolean;
}

/** Reads the box and the style of the character at an index of `textPage`. */
export function createCharacterReader(page: Page, textPage: number) {
  const tags = page.document.isTagged ? readStructureTags(page) : undefined;
  const typefaces = new Map<number, ReturnType<typeof readTypeface>>();
  let lastUsualHeight = 0;
  let last: { object: number; style: TextStyle } | undefined;

  function readStyle(index: number, box: Box): TextStyle {
    const object = FPDFText_GetTextObject(textPage, index);
    if (last?.object === object) return last.style;
    const { isBold, isMonospace, isDingbats } = typefaces.getOrInsertComputed(
      direct.FPDFTextObj_GetFont(object),
      readTypeface,
    );
    const { size, isUpright } = readGeometry(textPage, index, box);
    const font = { size, isBold, isMonospace };
    const tag = tags?.get(direct.FPDFPageObj_GetMarkedContentID(object));
    last = { object, style: { font, tag, isDingbats, isUpright } };
    return last.style;
  }

  function readCharacterBox(index: number): Box {
    FPDFText_GetLooseCharBox(textPage, index, scratch);
    const box = readScratchBox();
    const height = getHeight(box);
    if (Math.abs(height - lastUsualHeight) < 0.001) return box;

    const { font, isUpright } = readStyle(index, box);
    if (!isUpright || height < maxLineHeight * font.size) {
      lastUsualHeight = height;
      return box;
    }
    // Math and symbol fonts declare a bounding box that overlaps the adjacent lines.
    direct.FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
    const bottom = readDouble(2) - descent * font.size;
    return { left: box.left, top: bottom + lineHeight * font.size, right: box.right, bottom };
  }

  return { readStyle, readCharacterBox };
}

/**
 * Derives the style of `font` from its name, which is more reliable than the descriptor's flags and
 * weight.
 */
function readTypeface(font: number) {
  const name = readString((...buffer) => direct.FPDFFont_GetBaseFontName(font, ...buffer), 'utf8');
  return {
    isBold: /bold|black|heavy|demi|-medi$|-bd|cmbx|sfbx/i.test(name),
    isMonospace: /mono(?!type)|courier|consol|menlo|typewriter|cmtt|sftt/i.test(name),
    isDingbats: /wingdings(?![ -]?[23])/i.test(name),
  };
}

function readGeometry(textPage: number, index: number, box: Box) {
  direct.FPDFText_GetMatrix(textPage, index, scratch);
  const isVertical = Math.abs(readFloat(2)) > Math.abs(readFloat(3));
  const isUpright = readFloat(1) === 0 && readFloat(3) > 0;
  const scale = Math.hypot(readFloat(2), readFloat(3));
  const size = direct.FPDFText_GetFontSize(textPage, index) * scale;
  const height = isVertical ? getWidth(box) : getHeight(box);
  // A Type 3 font has a separate font matrix, so its nominal `size` is unreliable.
  const isPlausible = size > height / 4 && size < height * 3;
  return { size: isPlausible ? size : height / lineHeight, isUpright };
}
