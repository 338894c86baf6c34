import { describePluginContract, processFile } from '@satchel/plugin/testing';
import iconv from 'iconv-lite';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createTar, createZip } from '../test/archives.ts';
import { archivePlugin } from './index.ts';

const plugin = archivePlugin();
const longPath = `${'directory/'.repeat(30)}б.txt`;
const tar = await createTar({
  'docs/': { type: 'directory' },
  'docs/passwd': { type: 'symlink', linkname: '/etc/passwd' },
  [longPath]: 'Deep',
  'empty.txt': '',
});
const createFile = (name, subtype, bytes) => ({ name, mediaType: `application/${subtype}`, bytes });
const tarFiles = [createFile('a.tar', 'x-tar', tar), createFile('a.tgz', 'gzip', gzipSync(tar))];
const gzipFile = createFile('app.log.gz', 'gzip', gzipSync('Started'));
const listEntries = async (file) =>
  (await processFile(plugin, file)).entries.map(({ path, bytes, skipReason }) => [
    path,
    skipReason ?? String(Buffer.from(bytes)),
  ]);
const listZip = (bytes) => listEntries(createFile('a.zip', 'zip', bytes));

describePluginContract(plugin, [
  createFile('a.zip', 'zip', createZip({ a: 'A' })),
  gzipFile,
  ...tarFiles,
]);

test('tar, tar.gz and gzip yield their files, and no link is followed', async () => {
  for (const file of tarFiles) {
    expect(await listEntries(file)).toEqual([
      ['docs/passwd', 'It is a link, which is not followed.'],
      [longPath, 'Deep'],
      ['empty.txt', ''],
    ]);
  }
  expect(await listEntries(gzipFile)).toEqual([['app.log', 'Started']]);
});

test('a ZIP gives the reason for each entry that it cannot inflate', async () => {
  const zip = createZip({
    locked: 'A',
    bzip: 'B',
    link: ['/etc', { os: 3, attrs: 0o120777 << 16 }],
    stored: ['C', { level: 0 }],
  });
  const findHeader = (name) => zip.lastIndexOf(name) - 46;
  zip[findHeader('locked') + 8] |= 1;
  zip[findHeader('bzip') + 10] = 12;
  expect(await listZip(zip)).toEqual([
    ['locked', 'It is encrypted with a password.'],
    ['bzip', 'Its compression method (12) is not supported.'],
    ['link', 'It is a link, which is not followed.'],
    ['stored', 'C'],
  ]);
  await expect(listZip(createZip({}))).rejects.toMatchObject({ reason: 'empty' });
});

test.each([
  ['Отчёт.txt', 'cp866'],
  ['счет и акт.pdf', 'cp1251'],
  ['Größe.txt', 'cp437'],
  ['résumé.txt', 'cp1252'],
  ['příloha.txt', 'cp852'],
  ['報告書.txt', 'cp932'],
  ['テスト/表.txt', 'cp932'],
  ['项目/说明.txt', 'gbk'],
  ['會議記錄.txt', 'big5'],
  ['보고서.txt', 'cp949'],
  ['naïve 雪.txt', 'utf8'],
])('the ZIP name %s is read from %s', async (name, encoding) => {
  const rawName = iconv.encode(name, encoding).toString('latin1');
  const placeholder = 'x'.repeat(rawName.length);
  const zip = createZip({ [placeholder]: 'A' })
    .toString('latin1')
    .replaceAll(placeholder, rawName);
  expect(await listZip(Buffer.from(zip, 'latin1'))).toEqual([[name, 'A']]);
});
