import { gzipSync } from 'node:zlib';
import { createTar, createZip } from '../../../../plugins/archive/test/archives.ts';
import {
  createBmp,
  createSolidImage,
  heic,
  createImageSequence,
  createSvg,
} from '../../../../plugins/image/test/images.ts';
import { createMail, createOutlookMessage } from '../../../../plugins/mail/test/messages.ts';
import {
  createDocx,
  createParagraph,
  createPptx,
  createShape,
} from '../../../../plugins/office/test/ooxml.ts';
import {
  createDoc,
  createEpub,
  createOpenDocument,
  createPpt,
  createWorkbook,
} from '../../../../plugins/office/test/other-formats.ts';
import { drawColumn, createPdf, prose } from '../../../../plugins/pdf/test/pdfs.ts';

const buildRows = (text) => [
  ['Item', 'Count'],
  ...prose.map((line, row) => [`${text} ${line}`, row]),
];
const buildHtml = (text) =>
  `<h1>Notes</h1><p>${text}</p><table><tr><td>1</td><td>2</td></tr></table>`;

/** Builders, by file name, of each format that is stored unmodified. Each embeds `text`. */
export const documents = {
  'a.txt': (text) => `${text}\n${prose.join('\n')}`,
  'a.csv': (text) => buildRows(text).join('\n'),
  'a.html': (text) => `<!doctype html><html><body>${buildHtml(text)}</body></html>`,
  'a.ipynb': (text) =>
    JSON.stringify({
      nbformat: 4,
      metadata: {},
      cells: [{ cell_type: 'code', source: [text], outputs: [] }],
    }),
  'a.eml': (text) =>
    `From: a@example.com\r\nTo: b@example.com\r\nSubject: Notes\r\nMIME-Version: 1.0\r\nContent-Type: text/html\r\n\r\n${buildHtml(text)}`,
  'a.pdf': (text) =>
    createPdf([text, 'Page two'].map((title) => drawColumn([title, ...prose], 72).join(''))).bytes,
  'a.rtf': (text) => String.raw`{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0 ${text}\par {\b Bold}\par}`,
  'a.docx': (text) =>
    createDocx([text, ...prose].map((line) => createParagraph(line)).join('')).bytes,
  'a.doc': (text) => createDoc([[text], [' deleted', '000801'], [' kept\r']]).bytes,
  'a.pptx': (text) => createPptx([{ shapes: createShape(text), notes: 'Notes' }]).bytes,
  'a.ppt': (text) =>
    createPpt([
      [
        { text: 'Title', top: 0, isTitle: true },
        { text, top: 200 },
      ],
    ]).bytes,
  'a.odt': (text) => createOpenDocument('odt', `<text:p>${text}</text:p>`).bytes,
  'a.epub': (text) => createEpub([buildHtml(text)]).bytes,
  ...Object.fromEntries(
    ['xlsx', 'xls', 'ods'].map((format) => [
      `a.${format}`,
      (text) => createWorkbook(format, { Stock: buildRows(text) }).bytes,
    ]),
  ),
};

const encoded = ['jpeg', 'png', 'webp', 'avif', 'tiff'].map(async (format) => [
  `a.${format}`,
  await createSolidImage(320, 240).toFormat(format).toBuffer(),
]);

/** An image of each format, by file name. Most are re-encoded on upload. */
export const images = {
  ...Object.fromEntries(await Promise.all(encoded)),
  'a.gif': await (await createImageSequence(['red', 'blue'])).gif().toBuffer(),
  'a.bmp': createBmp(24),
  'a.heic': heic,
  'a.svg': createSvg('<rect width="50" height="50" fill="red"/><text y="20">Label</text>'),
};

const entries = Object.fromEntries(
  ['a.txt', 'a.csv', 'a.pdf', 'a.docx'].map((name) => [
    name,
    Buffer.from(documents[name]('An entry')),
  ]),
);
const tar = await createTar(entries);
const mail = createMail('Files', 'See the archive.', { 'a.zip': createZip(entries) });

/** A container of each format, by file name. */
const containers = {
  'a.zip': createZip({ ...entries, 'inner/a.tar': [tar, { level: 0 }] }),
  'a.tar': tar,
  'a.tar.gz': gzipSync(tar),
  'a.csv.gz': gzipSync(entries['a.csv']),
  'attachments.eml': mail,
  'a.mbox': Buffer.from(`From a@example.com Mon Jan  4 09:00:00 2027\n${mail}\n`.repeat(2)),
  'a.mht': Buffer.from(String(mail).replace('multipart/mixed', 'multipart/related')),
  'a.msg': createOutlookMessage({ '0037001F': 'Files', '1000001F': 'See them.' }, entries),
  'embedding.pdf': createPdf([drawColumn(prose, 72).join('')], {
    catalog: '/Names<</EmbeddedFiles<</Names[(a.csv)<</F(a.csv)/EF<</F 4 0 R>>>>]>>>>',
    extra: [`<</Length ${entries['a.csv'].length}>>stream\n${entries['a.csv']}\nendstream`],
  }).bytes,
};

/** Every sample, as `[name, bytes]`. */
export const samples = [
  ...Object.entries(documents).map(([name, build]) => [name, Buffer.from(build('A sample'))]),
  ...Object.entries(images),
  ...Object.entries(containers),
];
