import { convertBinaryTemplate, getFormatName } from '../content/binary-lists.ts';
import type { ListInstance, ListLevel } from '../content/list-counter.ts';
import { readString, type WordFile } from './file.ts';
import { getOperand, parseModifiers } from './modifiers.ts';

const [definitionBytes, levelBytes, instanceBytes] = [28, 28, 16];
const levelFlag = { legal: 0x04, limitsRestart: 0x08 };
const overrideFlag = { start: 0x10, formatting: 0x20 };

/** Reads the list instances, which paragraphs reference by 1-based index. */
export function readLists(file: WordFile, fonts: string[]): ListInstance[] {
  // The levels follow the definitions, outside the structure's declared size.
  const [definitions, instances] = [
    file.readStructure('lists', true),
    file.readStructure('listOverrides'),
  ];
  if (!definitions.length || !instances.length) return [];

  const definitionCount = definitions.readUInt16LE(0);
  const definitionCursor = { buffer: definitions, offset: 2 + definitionCount * definitionBytes };
  const levelsById = new Map(
    Array.from({ length: definitionCount }, (_, index) => {
      const offset = 2 + index * definitionBytes;
      const length = definitions.readUInt8(offset + 26) & 1 ? 1 : 9;
      return [
        definitions.readInt32LE(offset),
        Array.from({ length }, () => readLevel(definitionCursor, fonts)),
      ];
    }),
  );

  const instanceCount = instances.readUInt32LE(0);
  const cursor = { buffer: instances, offset: 4 + instanceCount * instanceBytes };
  return Array.from({ length: instanceCount }, (_, index) => {
    const definitionId = instances.readInt32LE(4 + index * instanceBytes);
    const levels = [...(levelsById.get(definitionId) ?? [])];
    const pendingRestarts = new Map<number, number>();
    cursor.offset += 4;
    for (
      let remaining = instances.readUInt8(16 + index * instanceBytes);
      remaining > 0;
      remaining--
    ) {
      const [start, flags] = [
        instances.readInt32LE(cursor.offset),
        instances.readUInt8(cursor.offset + 4),
      ];
      cursor.offset += 8;
      const replacement = flags & overrideFlag.formatting ? readLevel(cursor, fonts) : undefined;
      if (replacement) levels[flags & 0xf] = replacement;
      if (flags & overrideFlag.start) pendingRestarts.set(flags & 0xf, replacement?.start ?? start);
    }
    return { definitionId, levels, pendingRestarts };
  });
}

function readLevel(cursor: { buffer: Buffer; offset: number }, fonts: string[]): ListLevel {
  const level = cursor.buffer.subarray(cursor.offset);
  const flags = level.readUInt8(5);
  const characterOffset = levelBytes + level.readUInt8(25);
  const textOffset = characterOffset + level.readUInt8(24);
  const { text, end } = readString(level, textOffset);
  cursor.offset += end;
  return {
    start: level.readInt32LE(0),
    format: getFormatName(level.readUInt8(4)),
    template: convertBinaryTemplate(text),
    font: fonts[
      getOperand(parseModifiers(level.subarray(characterOffset, textOffset)), 'font') ?? -1
    ],
    restartLimit: flags & levelFlag.limitsRestart ? level.readUInt8(26) : undefined,
    isLegal: Boolean(flags & levelFlag.legal),
  };
}
