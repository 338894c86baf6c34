import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace } from '../test/command.ts';
import { saveDownload } from './save-download.ts';

const createResponse = (name, body = 'content') =>
  new Response(body, {
    headers: { 'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}` },
  });

test.each([
  ['../../up.txt', '_.._.._up.txt'],
  ['C:\\boot.ini', 'C__boot.ini'],
  ['.npmrc', '_.npmrc'],
  ['-rf', '_-rf'],
  ['NUL.txt', '_NUL.txt'],
  ['a\x1b[2J.txt', 'a_[2J.txt'],
  [`${'報'.repeat(250)}.pdf`, `${'報'.repeat(66)}.pdf`],
])('%j stays in the directory, as a plain file', async (name, saved) => {
  const { cwd } = await createWorkspace();
  expect(await saveDownload(createResponse(name), cwd)).toBe(saved);
  expect(readdirSync(cwd)).toEqual([saved]);
});

test('saves at the same moment each get a name of their own', async () => {
  const { cwd } = await createWorkspace({ 'a.txt': 'mine' });
  const names = await Promise.all([1, 2].map(() => saveDownload(createResponse('a.txt'), cwd)));
  expect(names.sort()).toEqual(['a (1).txt', 'a (2).txt']);
});

test('a download that fails midway leaves no file', async () => {
  const { cwd } = await createWorkspace();
  const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('cut off')) });
  await expect(saveDownload(createResponse('a.txt', broken), cwd)).rejects.toThrow('cut off');
  expect(readdirSync(cwd)).toEqual([]);
});
