import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createWorkspace } from '../../test/command.ts';
import { completePath, parseTypedPath } from './typed-paths.ts';

test.each([
  ['"my file.pdf" ', 'my file.pdf'],
  ["'my file.pdf'", 'my file.pdf'],
  ['"~/my file.pdf"', `${homedir()}/my file.pdf`],
  ['~draft.txt', '~draft.txt'],
  [pathToFileURL(join(homedir(), 'a b')).href, join(homedir(), 'a b')],
  ...(sep === '/' ? [[String.raw`my\ file\ \(1\).pdf`, 'my file (1).pdf']] : []),
])('%s means %s', (typed, path) => expect(parseTypedPath(typed)).toBe(path));

test('a quotation mark that belongs to a name stays', async () => {
  const { cwd } = await createWorkspace({ "Ann's notes.txt": 'x' });
  expect(parseTypedPath(join(cwd, "Ann's notes.txt"))).toBe(join(cwd, "Ann's notes.txt"));
  expect((await completePath(join(cwd, "Ann's"))).text).toBe(join(cwd, "Ann's notes.txt"));
});

test('Tab completes as far as the matches agree, and lists them', async () => {
  const { cwd } = await createWorkspace({
    'report-1.pdf': 'x',
    'report-2.pdf': 'x',
    '.hidden': 'x',
  });
  const both = { text: join(cwd, 'report-'), names: ['report-1.pdf', 'report-2.pdf'] };
  expect(await completePath(cwd + sep)).toEqual(both);
  expect(await completePath(`"${join(cwd, 'r')}`)).toEqual(both);
  expect(await completePath(join(cwd, 'x'))).toEqual({ text: join(cwd, 'x'), names: [] });
});
