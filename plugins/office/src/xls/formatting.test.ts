import { expect, test } from 'vitest';
import { encodeUint16, encodeUint32 } from '../../test/containers.ts';
import { readFormatting } from './formatting.ts';

const createRecord = (type, ...parts) =>
  Buffer.concat([encodeUint16(type, Buffer.concat(parts).length), ...parts]);
const createFont = (flags, script) =>
  createRecord(0x31, encodeUint16(0, flags, 0, 0, script, 0, 0, 0));

test('reads the fonts of a cell and of its runs, across a Continue record', () => {
  const stream = Buffer.concat([
    createRecord(0x809, encodeUint16(0x600, 5)),
    createFont(0x08, 0),
    createFont(0, 1),
    createRecord(0xe0, encodeUint16(0)),
    createRecord(0x85, encodeUint32(0)),
    createRecord(
      0xfc,
      encodeUint32(1, 1),
      encodeUint16(3),
      Buffer.of(0x08),
      encodeUint16(1),
      Buffer.from('1'),
    ),
    createRecord(0x3c, Buffer.of(1), Buffer.from('05', 'utf16le'), encodeUint16(2, 1)),
    createRecord(0xfd, encodeUint16(2, 3, 0), encodeUint32(0)),
  ]);
  expect(readFormatting(stream)[0].cells.get('2,3')).toMatchObject({
    font: { isStruck: true },
    runs: [{ text: '10' }, { text: '5', font: { script: 'super' } }],
  });
});

test('reads a comment without the formatting that follows its text', () => {
  const stream = Buffer.concat([
    createRecord(0x809, encodeUint16(0x600, 5)),
    createRecord(0x85, encodeUint32(0)),
    createRecord(0x5d, encodeUint16(0x15, 18, 0x19, 9)),
    createRecord(0x1b6, encodeUint16(0, 0, 0, 0, 0, 5, 16)),
    createRecord(0x3c, Buffer.from('\0Guess')),
    createRecord(0x3c, Buffer.alloc(16)),
    createRecord(0x1c, encodeUint16(2, 3, 0, 9, 3), Buffer.from('\0Ann')),
  ]);
  expect(readFormatting(stream)[0].annotations).toEqual([
    { row: 2, column: 3, text: '[Comment by Ann: Guess]' },
  ]);
});

test('reads a check box with its cell and label', () => {
  const stream = Buffer.concat([
    createRecord(0x809, encodeUint16(0x600, 5)),
    createRecord(0x85, encodeUint32(0)),
    createRecord(0xec, encodeUint16(0, 0xf010, 18, 0, 0, 3, 0, 2, 0, 4, 0, 3, 0)),
    createRecord(0x5d, encodeUint16(0x15, 4, 0x0b, 9, 0x12, 2, 1)),
    createRecord(0x1b6, encodeUint16(0, 0, 0, 0, 0, 4, 16)),
    createRecord(0x3c, Buffer.from('\0Paid')),
  ]);
  expect(readFormatting(stream)[0].annotations).toEqual([{ row: 2, column: 3, text: '☒ Paid' }]);
});
