import { getScriptByOffset, type RunFormat } from '../content/paragraph-builder.ts';
import { readString, readStrings, type WordFile } from './file.ts';
import { getOperand, parseModifiers, type Modifiers } from './modifiers.ts';

const paragraphStyleKind = 1;
const titleStyleId = 62;
const lastHeadingStyleId = 9;
const fontNameOffset = 40;
const stringTableHeaderBytes = 6;

/** Operands of a toggle property, besides 0 and 1. */
const toggle = { asInStyle: 0x80, oppositeOfStyle: 0x81 };

interface StyleDefinition {
  builtInId: number;
  baseIndex: number;
  paragraph: Modifiers;
  character: Modifiers;
}

export type Styles = ReturnType<typeof readStyles>;

export function readStyles(file: WordFile) {
  const definitions = readDefinitions(file.readStructure('styles'));
  const fonts = readFonts(file.readStructure('fonts'));
  const authors = readStrings(file.readStructure('revisionAuthors'), stringTableHeaderBytes);

  /** Returns the style at `index` and its base styles, outermost first. */
  function getChain(index: number | undefined) {
    const chain = new Set<StyleDefinition>();
    for (
      let style = definitions[index ?? -1];
      style && !chain.has(style);
      style = definitions[style.baseIndex]
    )
      chain.add(style);
    return [...chain].reverse();
  }

  function applyModifiers(base: RunFormat, modifiers: Modifiers): RunFormat {
    const getModifier = (name: Parameters<typeof getOperand>[1]) => getOperand(modifiers, name);
    const applyToggle = (operand: number = toggle.asInStyle, inherited = false) =>
      operand === toggle.asInStyle
        ? inherited
        : operand === toggle.oppositeOfStyle
          ? !inherited
          : operand === 1;
    const getAuthor = (isRevised: number | undefined, index = 0) =>
      applyToggle(isRevised) ? (authors[index] ?? '') : undefined;
    const offsetScript = getScriptByOffset(((getModifier('baselineOffset') ?? 0) << 16) >> 16);
    return {
      isBold: applyToggle(getModifier('isBold'), base.isBold),
      isItalic: applyToggle(getModifier('isItalic'), base.isItalic),
      isStruck:
        applyToggle(getModifier('isStruck'), base.isStruck) || getModifier('isDoubleStruck') === 1,
      isHidden: applyToggle(getModifier('isHidden'), base.isHidden),
      script:
        offsetScript ??
        (['baseline', 'super', 'sub'] as const)[getModifier('script') ?? -1] ??
        base.script,
      font: fonts[getModifier('font') ?? -1] ?? base.font,
      insertedBy: getAuthor(getModifier('isInserted'), getModifier('insertionAuthor')),
      deletedBy: getAuthor(
        getModifier('isDeleted'),
        getModifier('deletionAuthor') ?? getModifier('insertionAuthor'),
      ),
    };
  }

  return {
    fonts,
    getRunFormat(styleIndex: number, modifiers: Modifiers) {
      const styles = [
        ...getChain(styleIndex),
        ...getChain(getOperand(modifiers, 'characterStyle')),
      ];
      return [...styles.map(({ character }) => character), modifiers].reduce(applyModifiers, {});
    },
    resolveParagraph(styleIndex: number, own: Modifiers) {
      const chain = getChain(styleIndex);
      const modifiers = new Map([...chain.flatMap(({ paragraph }) => [...paragraph]), ...own]);
      const { builtInId = 0 } = chain.at(-1) ?? {};
      const builtInLevel =
        builtInId === titleStyleId ? 1 : builtInId <= lastHeadingStyleId && builtInId;
      const level =
        builtInLevel || (getOperand(modifiers, 'outlineLevel') ?? lastHeadingStyleId) + 1;
      return { modifiers, headingLevel: level <= lastHeadingStyleId ? level : undefined };
    },
  };
}

function readDefinitions(sheet: Buffer) {
  const definitions: (StyleDefinition | undefined)[] = [];
  if (!sheet.length) return definitions;
  const [count, nameOffset] = [sheet.readUInt16LE(2), sheet.readUInt16LE(4)];
  for (
    let offset = 2 + sheet.readUInt16LE(0);
    definitions.length < count && offset + 2 <= sheet.length;
  ) {
    const entry = sheet.subarray(offset + 2, (offset += 2 + sheet.readUInt16LE(offset)));
    definitions.push(entry.length > nameOffset + 2 ? readDefinition(entry, nameOffset) : undefined);
  }
  return definitions;
}

/** After its name, a paragraph style has paragraph and then character modifiers, each padded to even size. */
function readDefinition(entry: Buffer, nameOffset: number): StyleDefinition {
  let offset = readString(entry, nameOffset).end + 2;
  function readList() {
    const size = offset + 2 <= entry.length ? entry.readUInt16LE(offset) : 0;
    const list = entry.subarray(offset + 2, offset + 2 + size);
    offset += 2 + size + (size % 2);
    return list;
  }
  const isParagraphStyle = (entry.readUInt16LE(2) & 0xf) === paragraphStyleKind;
  return {
    builtInId: entry.readUInt16LE(0) & 0xfff,
    baseIndex: entry.readUInt16LE(2) >> 4,
    paragraph: parseModifiers(isParagraphStyle ? readList().subarray(2) : Buffer.alloc(0)),
    character: parseModifiers(readList()),
  };
}

function readFonts(table: Buffer) {
  const names = [];
  for (let offset = 4; offset < table.length;) {
    const entry = table.subarray(offset, (offset += 1 + table.readUInt8(offset)));
    names.push(entry.toString('utf16le', fontNameOffset).replace(/\0.*/s, ''));
  }
  return names;
}
