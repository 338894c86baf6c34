import { describePluginContract, testLimits } from '@satchel/plugin/testing';
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { createCompoundFile, createFile, createZip } from '../test/containers.ts';
import { extractFile, plugin } from '../test/extract.ts';
import { createDocx, createParagraph, createPptx, createShape } from '../test/ooxml.ts';
import { createDoc, createEpub, createOpenDocument } from '../test/other-formats.ts';
import { samples } from '../test/samples/index.ts';
import { createFrame } from '../test/samples/slides.ts';

const findSample = (prefix) => samples.find(({ title }) => title.startsWith(prefix)).file;

describePluginContract(plugin, [...new Map(samples.map(({ file }) => [file.name, file])).values()]);

test.each(samples)('extracts $title', async ({ file, expectedText }) => {
  expect((await extractFile(file)).text).toBe(expectedText);
});

test.each([
  ['tracked changes', ['tracked changes']],
  ['scripts, symbols and hidden text', ['hidden text']],
  ['PPTX with a flipped', ['[Arrow left out]']],
  ['XLSX with shared', ['no stored result']],
  ['XLSX with hidden', ['hidden rows', 'hidden columns']],
  ['headings', []],
])('has the notes for %s', async (prefix, phrases) => {
  const { summary } = await extractFile(findSample(prefix));
  expect(summary.notes).toEqual(phrases.map((phrase) => expect.stringContaining(phrase)));
});

test.each([
  ['nothing but an image', 2],
  ['PPTX with an image', 1],
])('sends the image of %s, and shows it on request', async (prefix, section) => {
  const file = findSample(prefix);
  const { sections } = await extractFile(file);
  expect(sections).toHaveLength(section);
  expect(sections.at(-1).picture).toMatchObject({ width: 120, height: 80 });
  expect(await plugin.view(file, { ...testLimits, section })).toEqual(sections.at(-1).picture);
});

test('gives each line of a long document once', async () => {
  const lines = Array.from({ length: 4000 }, (_, index) => `line${index}`);
  const body = lines.map((line) => createParagraph(`${line} ${'word '.repeat(20)}`));
  expect((await extractFile(createDocx(body.join('')))).text.match(/line\d+/g)).toEqual(lines);
});

test.each([
  createPptx([
    { shapes: createShape('Hello'), notes: 'Smile' },
    {},
    { shapes: createShape('Spare'), isHidden: true },
  ]),
  createOpenDocument(
    'odp',
    `<draw:page>${createFrame('Hello')}<presentation:notes>${createFrame('Smile')}</presentation:notes></draw:page><draw:page/><draw:page draw:style-name="off">${createFrame('Spare')}</draw:page>`,
    {
      styles:
        '<style:style style:name="off" style:family="drawing-page"><style:drawing-page-properties presentation:visibility="hidden"/></style:style>',
    },
  ),
])('makes a section of each slide of $name, even a blank one', async (deck) => {
  expect(await extractFile(deck)).toMatchObject({
    summary: { unit: 'slide', sectionCount: 3 },
    sections: [
      { label: 'Slide 1', text: 'Hello\n\nSpeaker notes:\n> Smile' },
      { label: 'Slide 2', text: '' },
      { label: 'Slide 3', text: 'Spare', note: 'This slide is hidden in the show.' },
    ],
  });
});

/**
 * Creates an archive whose directory declares an uncompressed size of 300 MB for its only entry.
 */
function createOversizedDocx() {
  const bytes = Buffer.from(createZip({ 'word/document.xml': randomBytes(400_000) }, 1));
  bytes.writeUInt32LE(300_000_000, bytes.lastIndexOf('PK\x01\x02') + 24);
  return createFile('docx', bytes);
}

test.each([
  [
    'encrypted DOCX',
    createFile('docx', createCompoundFile({ EncryptedPackage: 'secret' })),
    'password_protected',
  ],
  ['encrypted DOC', createDoc([['a']], { isEncrypted: true }), 'password_protected'],
  [
    'encrypted ODT',
    createOpenDocument('odt', '', { manifest: '<manifest:encryption-data/>' }),
    'password_protected',
  ],
  [
    'a book with DRM',
    createEpub(['?'], { 'META-INF/encryption.xml': '<CipherReference URI="c0.xhtml"/>' }),
    'password_protected',
  ],
  ['an oversized archive', createOversizedDocx(), 'too_complex'],
  ['excessive nesting', createDocx('<w:sdt>'.repeat(1000)), 'too_complex'],
  ['a truncated file', createFile('epub', createEpub(['a']).bytes.subarray(0, 300)), 'unreadable'],
  [
    'a PPT without its slides',
    createFile('ppt', createCompoundFile({ Pictures: 'junk' })),
    'unreadable',
  ],
  ['a blank document', createDocx(createParagraph(' ')), 'empty'],
])('refuses %s', async (_, file, reason) => {
  await expect(extractFile(file)).rejects.toMatchObject({ reason });
});
