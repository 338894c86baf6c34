import { decodeTextFile } from '@satchel/plugin';
import { getOutlineLevelByName } from '../docx/styles.ts';
import {
  getDestination,
  getGroups,
  getParameter,
  getRawText,
  isControlWord,
  type RtfGroup,
} from './parse-rtf.ts';

const codePagesByCharset: Partial<Record<number, number>> = {
  0: 1252,
  77: 10_000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
const encodingsByCodePage: Partial<Record<number, string>> = {
  866: 'ibm866',
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10_000: 'macintosh',
  65_001: 'utf-8',
};
const symbolCharset = 2;

const getEncoding = (codePage = 1252) =>
  encodingsByCodePage[codePage] ??
  (codePage >= 1250 && codePage <= 1258 ? `windows-${codePage}` : 'windows-1252');

export type HeaderTables = ReturnType<typeof readHeaderTables>;

/** Parses the font, style and revision author tables at the start of `root`. */
export function readHeaderTables(root: RtfGroup) {
  const getTable = (name: string) =>
    getGroups(root).find((group) => getDestination(group).name === name) ?? [];
  const isMac = root.some((node) => isControlWord(node) && node.word === 'mac');
  const defaultCodePage = getParameter(root, 'ansicpg') ?? (isMac ? 10_000 : undefined);
  const fonts = new Map(
    splitFontTable(getTable('fonttbl')).map((entry) => {
      const charset = getParameter(entry, 'fcharset');
      const codePage =
        getParameter(entry, 'cpg') ?? codePagesByCharset[charset ?? -1] ?? defaultCodePage;
      const name = getRawText(entry).replace(/;.*/s, '').trim();
      return [
        getParameter(entry, 'f'),
        { name, encoding: charset === symbolCharset ? undefined : getEncoding(codePage) },
      ];
    }),
  );

  /**
   * Decodes `bytes` in the encoding of font `fontNumber`. In a symbol font, bytes are character
   * codes.
   */
  function decodeBytes(bytes: string, fontNumber?: number) {
    const { encoding } = fonts.get(fontNumber) ?? { encoding: getEncoding(defaultCodePage) };
    return encoding && /[\x80-\xff]/.test(bytes)
      ? decodeTextFile(Buffer.from(bytes, 'latin1'), encoding).text
      : bytes;
  }

  const readPlainText = (group: RtfGroup | undefined): string =>
    (group ?? [])
      .map((node) => {
        if (Array.isArray(node)) return readPlainText(node);
        if (!isControlWord(node)) return decodeBytes(node);
        return node.word === 'u' ? String.fromCharCode(node.parameter ?? 0) : '';
      })
      .join('');
  const readName = (entry: RtfGroup) => readPlainText(entry).replace(/;\s*$/, '').trim();

  const styles = getGroups(getTable('stylesheet'));
  return {
    decode: decodeBytes,
    readPlainText,
    defaultFont: getParameter(root, 'deff'),
    getFontName: (fontNumber: number | undefined) => fonts.get(fontNumber)?.name,
    authors: getGroups(getTable('revtbl')).map(readName),
    outlineLevelsByStyle: new Map(
      styles.map((style) => [
        getParameter(style, 's'),
        getOutlineLevelByName(readName(style)).outlineLevel ?? getParameter(style, 'outlinelevel'),
      ]),
    ),
  };
}

/**
 * Splits `table` into fonts, which are either separate groups or one sequence in which each starts
 * with `\f`.
 */
function splitFontTable(table: RtfGroup) {
  const entries: RtfGroup[] = [];
  for (const node of table) {
    if (isControlWord(node) && node.word === 'f') entries.push([]);
    entries.at(-1)?.push(node);
  }
  return [...entries, ...getGroups(table)];
}
