import { expect, test } from 'vitest';
import { decodeText, decodeTextFile } from './encoding.ts';

const createLog = (hex) =>
  Buffer.concat(
    Array.from({ length: 300 }, (_, index) => [
      Buffer.from(`${index},item-${index},`),
      index % 100 === 7 ? Buffer.from(hex, 'hex') : Buffer.from('ok'),
      Buffer.from('\n'),
    ]).flat(),
  );
const japanese =
  `${'来週の月曜日は図書館の点検のため、本の貸し出しと返却の受付を休みます。'.repeat(3)}\n`.repeat(
    4,
  );

test.each([
  ['UTF-8 with one accent', Buffer.from('at the café'), 'at the café'],
  ['UTF-8 with a byte order mark', Buffer.from('\ufeffid'), 'id'],
  ['UTF-8 with NUL padding', Buffer.from('Café Müller\n\0\0\0\0'), 'Café Müller\n\0\0\0\0'],
  ['UTF-16 with a byte order mark', Buffer.from('\ufeff東京', 'utf16le').swap16(), '東京'],
])('decodes %s, which is no guess', (_, bytes, text) => {
  expect(decodeTextFile(bytes)).toEqual({ text, notes: [] });
});

test.each([
  ['shift_jis', '在庫切れ', '8ddd8cc990d882ea'],
  ['gb18030', '库存不足', 'bfe2b4e6b2bbd7e3'],
  ['euc-kr', '똠방각하 오류', '8c63b9e6b0a2c7cf20bfc0b7f9'],
  [
    'windows-1250',
    'Przesyłki opóźnione, część',
    '50727a657379b36b69206f70f39f6e696f6e652c20637aea9ce6',
  ],
  ['windows-1251', 'Не удалось открыть', 'cde520f3e4e0ebeef1fc20eef2eaf0fbf2fc'],
  ['windows-1252', 'The café charges €5', '54686520636166e92063686172676573208035'],
])('detects %s in a mostly ASCII file, and names it', (encoding, text, hex) => {
  expect(decodeTextFile(createLog(hex))).toEqual({
    text: expect.stringContaining(text),
    encoding,
    notes: [expect.stringContaining(encoding)],
  });
});

test.each([
  ['Russian', 'Объявление для жильцов\nГорячую воду отключат'],
  ['Japanese', japanese],
])('detects %s UTF-16 without a byte order mark', (_, text) => {
  expect(decodeText(Buffer.from(text, 'utf16le'))).toBe(text);
  expect(decodeText(Buffer.from(text, 'utf16le').swap16())).toBe(text);
});

test('follows a charset declaration', () => {
  const html = Buffer.from('<meta charset="iso-8859-15"><p>Entry costs \xa414', 'latin1');
  expect(decodeText(html)).toContain('€14');
});

test.each([
  ['a truncated last character', Buffer.from('Café Müller 東').subarray(0, -1)],
  [
    'one corrupt byte',
    Buffer.concat([Buffer.from('Café Müller\n'.repeat(9)), Buffer.of(0xff, 10)]),
  ],
])('keeps UTF-8 with %s, and reports it', (_, bytes) => {
  const { text, notes } = decodeTextFile(bytes);
  expect(text).toMatch(/^Café Müller/);
  expect(notes).toContain('Bytes that are not valid utf-8 appear as �.');
});

test('uses the chosen encoding, and refuses an unknown one', () => {
  expect(decodeTextFile(Buffer.from('é'), 'latin1')).toMatchObject({
    text: 'Ã©',
    encoding: 'windows-1252',
  });
  expect(() => decodeTextFile(Buffer.from('a'), 'klingon')).toThrow('"klingon"');
});

test('does not throw on binary data that looks like UTF-32', () => {
  const numbers = new Uint32Array(100).map((_, index) => index + 120);
  expect(decodeText(new Uint8Array(numbers.buffer))).toContain('\0');
});
