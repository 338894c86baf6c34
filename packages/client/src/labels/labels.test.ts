import { refusalStatus } from '@satchel/plugin';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SatchelError } from '../error.ts';
import { formatRanges } from './formats.ts';
import { chooseLanguage, describeError, english, loadLabels, replaceLabels } from './index.ts';
import { errorMessages } from './messages/errors.ts';

test.each([
  ['ru', /\p{Script=Cyrillic}/u],
  ['zh', /\p{Script=Han}/u],
])('every label and refusal is written in %s', async (language, script) => {
  const labels = await loadLabels(language);
  for (const text of Object.values(labels).flatMap(Object.values))
    if (typeof text === 'string') expect(text).toMatch(script);
  for (const reason of Object.keys(refusalStatus)) {
    const translations = describeError(labels, new SatchelError(reason, 'No.', { name: 'a.pdf' }));
    expect(translations).toMatch(script);
    expect(translations).toMatch(/^.a\.pdf./);
  }
});

test('numbers are formatted by locale', async () => {
  const { files } = await loadLabels('ru');
  expect([1, 3, 11, 21].map((count) => files.sections(count, 'page'))).toEqual([
    '1 страница',
    '3 страницы',
    '11 страниц',
    '21 страница',
  ]);
  expect([0, 1, 1500, 25 * 2 ** 20, 10e9].map(english.files.size)).toEqual([
    '0 bytes',
    '1 byte',
    '2 kB',
    '25 MB',
    '10 GB',
  ]);
  expect(formatRanges([2, 3, 4, 9, 11, 12], 2)).toBe('2–4, 9, …');
});

test('the first supported language is chosen', () => {
  expect([['de', 'ru-RU', 'en'], ['zh_CN.UTF-8'], ['constructor'], []].map(chooseLanguage)).toEqual(
    ['ru', 'zh', 'en', 'en'],
  );
});

test('a host replaces some labels and keeps the rest', () => {
  const { composer } = replaceLabels(english, { composer: { send: 'Ask' } });
  expect(composer).toEqual({ ...english.composer, send: 'Ask' });
});

test("the server's notes and errors are translated, with their values", async () => {
  const [russian, chinese] = [await loadLabels('ru'), await loadLabels('zh')];
  expect(
    [
      'Read by OCR. This page has a picture, which the text leaves out.',
      'It has 1,200 rows below its header.',
      'Sheet "Q1": Column "Sum" is ambiguous: "1,500" was read with a decimal comma, as 1.500.',
      'docs/a.pdf › Page 2',
      'Page 2 of the Act',
    ].map(russian.errors.translate),
  ).toEqual([
    'Текст распознан. На странице есть изображение, которого нет в тексте.',
    'Строк под заголовком: 1,200.',
    'Лист «Q1»: Столбец «Sum» неоднозначен: "1,500" прочитано как 1.500.',
    'docs/a.pdf › Страница 2',
    'Page 2 of the Act',
  ]);
  const message = '“a.epub”: It is locked by DRM. Attach a copy without it.';
  expect(
    describeError(chinese, new SatchelError('password_protected', message, { name: 'a.epub' })),
  ).toBe('“a.epub”：文件受 DRM 保护，请附加无保护的副本。');
});

test('each translated error is still written by the source', () => {
  const root = join(import.meta.dirname, '../../../..');
  const source = globSync('{packages,plugins}/*/src/**/*.ts', { cwd: root })
    .filter((path) => !/labels|\.test\./.test(path))
    .map((path) => readFileSync(join(root, path), 'utf8'))
    .join('');
  const isInSource = (template) =>
    template.split(/\{#?\d\}/).every((part) => source.includes(part));
  expect(
    errorMessages.map(([template]) => template).filter((template) => !isInSource(template)),
  ).toEqual([]);
});
