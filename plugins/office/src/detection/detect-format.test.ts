import { sampleOf } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { createCompoundFile, createZip } from '../../test/containers.ts';
import { createDocx, createPptx } from '../../test/ooxml.ts';
import {
  createDoc,
  createEpub,
  createOpenDocument,
  createWorkbook,
} from '../../test/other-formats.ts';
import { detectFormat } from './detect-format.ts';

const sheets = { Sheet: [[1]] };
const filler = Buffer.alloc(8 * 2 ** 20);

test.each([
  createDocx(''),
  createPptx([{}]),
  createWorkbook('xlsx', sheets),
  createDoc([['a']]),
  createWorkbook('xls', sheets),
  createOpenDocument('odt', ''),
  createOpenDocument('ods', ''),
  createOpenDocument('odp', ''),
  createEpub(['']),
])('detects $name by its bytes', async ({ name, bytes }) => {
  expect(await detectFormat(sampleOf('download', bytes))).toBe(name.split('.')[1]);
});

test.each([
  [
    'a template',
    createZip({
      mimetype: 'application/vnd.oasis.opendocument.text-template',
      'META-INF/manifest.xml': '',
    }),
    'odt',
  ],
  [
    'a document with its images first',
    createZip({ 'word/media/a.png': filler, 'word/document.xml': '' }),
    'docx',
  ],
  [
    'a large presentation',
    createCompoundFile({ Pictures: filler, 'PowerPoint Document': 'a' }),
    'ppt',
  ],
  [
    'a workbook with a document inside',
    createCompoundFile({ '/Object/WordDocument': 'a', Workbook: 'a' }),
    'xls',
  ],
  ['upper-case stream names', createCompoundFile({ WORDDOCUMENT: 'a' }), 'doc'],
  ['an Excel 4 sheet', Buffer.from('0904060000001000', 'hex'), 'xls'],
  ['an encrypted file', createCompoundFile({ EncryptedPackage: 'a' }), 'docx'],
  [
    'a mail with a document inside',
    createCompoundFile({ '/Attachment/WordDocument': 'a' }),
    undefined,
  ],
  ['an archive with a document inside', createZip({ 'old/word/document.xml': '' }), undefined],
  ['a truncated container', createDoc([['a']]).bytes.subarray(0, 600), undefined],
  ['a truncated archive', createDocx('').bytes.subarray(0, 10), undefined],
])('classifies %s', async (_, bytes, format) => {
  expect(await detectFormat(sampleOf('download', bytes))).toBe(format);
});

test('detects RTF, which is text', async () => {
  expect(await detectFormat(sampleOf('letter.doc', String.raw`{\rtf1 Hello}`))).toBe('rtf');
  expect(
    await detectFormat(sampleOf('notes.txt', String.raw`RTF starts with {\rtf1`)),
  ).toBeUndefined();
});
