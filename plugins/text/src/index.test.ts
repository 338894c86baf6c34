import { describePluginContract, processFile } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { textPlugin } from './index.ts';

const plugin = textPlugin();
const createFile = (content) => ({
  name: 'a.txt',
  mediaType: 'text/plain',
  bytes: Buffer.from(content),
});
const log = Array.from({ length: 900 }, (_, index) => `request ${index + 1} served\n`).join('');

describePluginContract(plugin, [createFile(log)]);

test.each([
  ['code', 'if (a < b) {\n\treturn `é`;\n}\n', 'if (a < b) {\n\treturn `é`;\n}\n'],
  ['Windows line ends', 'one\r\n\r\ntwo', 'one\n\ntwo'],
  ['old Mac line ends', 'one\rtwo', 'one\ntwo'],
  ['UTF-16', Buffer.from('\ufeffcity\r\n東京', 'utf16le'), 'city\n東京'],
])('reads %s', async (_, content, text) => {
  expect(await processFile(plugin, createFile(content))).toMatchObject({
    text,
    summary: { notes: [] },
  });
});

test('leaves out colour codes, and says so', async () => {
  const { text, summary } = await processFile(plugin, createFile('\x1b[1;31mFAIL\x1b[0m cart'));
  expect(text).toBe('FAIL cart');
  expect(summary.notes).toEqual(['Terminal colour codes were left out.']);
});

test('names a guessed encoding, and uses a chosen one', async () => {
  const file = createFile(Buffer.from('Meet me at the caf\xe9 on the corner.', 'latin1'));
  expect((await processFile(plugin, file)).summary.encoding).toBe('windows-1252');
  expect(await processFile(plugin, file, { encoding: 'windows-1251' })).toMatchObject({
    text: expect.stringContaining('cafй'),
    summary: { encoding: 'windows-1251', notes: [expect.stringContaining('windows-1251')] },
  });
});

test('keeps every line of a long file', async () => {
  const { sections } = await processFile(plugin, createFile(log));
  expect(sections.map(({ text }) => text).join('')).toBe(log);
  expect(sections.at(-1).label).toMatch(/^Lines \d+–900$/);
});

test('refuses a file of blank space', async () => {
  await expect(processFile(plugin, createFile('\ufeff \r\n'))).rejects.toMatchObject({
    reason: 'empty',
  });
});
