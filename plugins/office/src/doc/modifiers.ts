/** The codes of the supported property modifiers (sprms), from [MS-DOC]. */
export const modifierCode = {
  isDeleted: 0x0800,
  isInserted: 0x0801,
  hasFieldData: 0x0806,
  isEmbeddedObject: 0x080a,
  isBold: 0x0835,
  isItalic: 0x0836,
  isStruck: 0x0837,
  isHidden: 0x083c,
  script: 0x2a48,
  isDoubleStruck: 0x2a53,
  insertionAuthor: 0x4804,
  baselineOffset: 0x4845,
  deletionAuthor: 0x4863,
  characterStyle: 0x4a30,
  font: 0x4a4f,
  dataOffset: 0x6a03,
  symbol: 0x6a09,

  isInTable: 0x2416,
  isRowEnd: 0x2417,
  isInnerCellEnd: 0x244b,
  isInnerRowEnd: 0x244c,
  listLevel: 0x260a,
  outlineLevel: 0x2640,
  listNumber: 0x460b,
  overflowOffset: 0x6646,
  tableDepth: 0x6649,
  rowDefinition: 0xd608,
};

/** Property modifier operands, keyed by modifier code. */
export type Modifiers = Map<number, Buffer>;

/**
 * Operand sizes in bytes, indexed by the top three bits of a code. 0 denotes a length-prefixed
 * operand.
 */
const operandSizes = [1, 1, 2, 4, 2, 2, 0, 3];

export function parseModifiers(list: Buffer): Modifiers {
  const modifiers: Modifiers = new Map();
  for (let offset = 0; offset + 3 <= list.length;) {
    const code = list.readUInt16LE(offset);
    offset += 2;
    let size = operandSizes[code >> 13] ?? 0;
    if (code === modifierCode.rowDefinition && offset + 2 <= list.length)
      size = list.readUInt16LE((offset += 2) - 2) - 1;
    else if (!size) size = list.readUInt8(offset++);
    if (size > 0 && offset + size <= list.length)
      modifiers.set(code, list.subarray(offset, offset + size));
    offset += Math.max(size, 0);
  }
  return modifiers;
}

export function getOperand(modifiers: Modifiers, name: keyof typeof modifierCode) {
  const operand = modifiers.get(modifierCode[name]);
  return operand?.readUIntLE(0, operand.length);
}
