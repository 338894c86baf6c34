import type { RunFormat } from '../content/paragraph-builder.ts';
import {
  getChild,
  getChildren,
  getText,
  getValue,
  indexBy,
  isEnabled,
  type XmlElement,
} from '../package/xml.ts';
import type { RichText } from '../sheets/rich-text.ts';

/**
 * The number formats that ECMA-376 implies by id. Ids 5 to 8, 42 and 44 use the currency of the
 * viewer's locale, so no symbol is emitted. Ids 27 to 36 and 50 to 58 are East Asian dates and
 * times.
 */
const builtInFormats: [number[], string][] = [
  [[1], '0'],
  [[2], '0.00'],
  [[3], '#,##0'],
  [[4], '#,##0.00'],
  [[5, 6, 37, 38, 41, 42], '#,##0;(#,##0)'],
  [[7, 8, 39, 40, 43, 44], '#,##0.00;(#,##0.00)'],
  [[9], '0%'],
  [[10], '0.00%'],
  [[11], '0.00E+00'],
  [[12], '# ?/?'],
  [[13], '# ??/??'],
  [[14, 15, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58], 'yyyy-mm-dd'],
  [[16], 'd-mmm'],
  [[17], 'mmm-yy'],
  [[18], 'h:mm AM/PM'],
  [[19], 'h:mm:ss AM/PM'],
  [[20, 32], 'h:mm'],
  [[21, 33], 'h:mm:ss'],
  [[22], 'yyyy-mm-dd h:mm'],
  [[45], 'mm:ss'],
  [[46], '[h]:mm:ss'],
  [[47], 'mm:ss.0'],
  [[48], '##0.0E+0'],
];

export interface CellStyle {
  numberFormat?: string;
  font: RunFormat;
}

/** Parses the cell styles of a workbook, by index. */
export function readCellStyles(root: XmlElement | undefined): CellStyle[] {
  const customFormats = indexBy(getChildren(getChild(root, 'numFmts')), 'numFmtId');
  const fonts = getChildren(getChild(root, 'fonts')).map(readFont);
  return getChildren(getChild(root, 'cellXfs')).map(({ attributes: { numFmtId, fontId } }) => ({
    numberFormat:
      customFormats.get(numFmtId)?.attributes.formatCode ??
      builtInFormats.find(([ids]) => ids.includes(Number(numFmtId)))?.[1],
    font: fonts[Number(fontId)] ?? {},
  }));
}

/** Bold and italics are ignored, since sheets use them for layout. */
function readFont(font: XmlElement): RunFormat {
  const alignment = getValue(font, 'vertAlign');
  return {
    isStruck: isEnabled(getChild(font, 'strike')),
    script: alignment === 'superscript' ? 'super' : alignment === 'subscript' ? 'sub' : undefined,
    font: getValue(font, 'name') ?? getValue(font, 'rFont'),
  };
}

/** Characters that XML cannot contain are written as `_x000D_`. */
export const unescapeText = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );

/** Phonetic runs are skipped, since Excel hides them by default. */
export const readRichText = (element: XmlElement | undefined): RichText =>
  getChildren(element).flatMap((child) => {
    if (child.name === 't') return { text: unescapeText(getText(child)) };
    const properties = getChild(child, 'rPr');
    return child.name === 'r'
      ? {
          text: unescapeText(getText(getChild(child, 't'))),
          font: properties && readFont(properties),
        }
      : [];
  });
