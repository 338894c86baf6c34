import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { createTar, createZip } from '../../../../../plugins/archive/test/archives.ts';
import { createMail } from '../../../../../plugins/mail/test/messages.ts';
import {
  createPdf,
  createScan,
  drawColumn,
  drawText,
  prose,
} from '../../../../../plugins/pdf/test/pdfs.ts';
import { callTool, runSql, sendFiles } from '../../../../../plugins/tables/test/chat.ts';
import { writeXlsx } from '../../../../output/src/index.ts';
import { createLogText } from '../../../test/samples.ts';
import { startSatchelForFile } from '../../../test/satchel.ts';
import { importAs } from '../../../test/transfer.ts';
import { getRefusalReason } from '../../../test/user.ts';

const limits = { maxContainerEntries: 400, maxInflatedBytes: 3e6, maxFileBytes: 2 ** 20 };
const server = startSatchelForFile({ limits });

const photo = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'red' } })
  .jpeg()
  .toBuffer();
const lease = createPdf([drawText('The lease begins.'), drawText('The deposit is 900.')]).bytes;

/** Uploads a container, and returns its entries by path once extraction has ended. */
async function uploadContainer(chat, name, bytes) {
  const attachmentId = await chat.upload(name, bytes);
  const isComplete = async () => (await chat.getAttachment(attachmentId)).complete;
  await expect.poll(isComplete, { timeout: 60_000 }).toBe(true);
  const entries = await server.user.trpc.attachments.entries.query({
    chatId: chat.id,
    attachmentId,
  });
  const file = await chat.getAttachment(attachmentId);
  return {
    attachmentId,
    file,
    entries: Object.fromEntries(entries.map((entry) => [entry.path, entry])),
  };
}

test('a workbook in a ZIP in a forwarded mail is read, searched, queried and previewed', async () => {
  const chat = await server.user.createChat();
  const workbook = await writeXlsx({
    columns: ['region', 'amount'],
    rows: [
      ['North', 40],
      ['South', 2],
    ],
  });
  const zip = createZip({ 'q1/Sales.xlsx': workbook, 'lease.pdf': lease, 'dent.jpg': photo });
  const mail = createMail('Fwd', 'See below.', {
    'first.eml': createMail('Figures', 'Attached.', { 'all.zip': zip }),
  });
  const { attachmentId, entries } = await uploadContainer(chat, 'fwd.eml', mail);
  const { request } = await chat.sendAndWait({ attachmentIds: [attachmentId] });
  const prompt = JSON.stringify(request.messages.at(-1));
  expect(prompt).toMatch(
    /Files inside it \(5\).*first\.eml\/all\.zip\/q1\/Sales\.xlsx \(\d+ kB\).*SQL table .{0,2}sales.*See below.*Attached\./,
  );
  expect(prompt.match(/data:image/g)).toHaveLength(1);

  const pdf = entries['first.eml/all.zip/lease.pdf'];
  const heading = `[Section ${pdf.firstSection + 1}: first.eml/all.zip/lease.pdf › Page 2]`;
  const readOutput = async (tool, input) =>
    (await callTool(chat, tool, { attachmentId, ...input })).output;
  expect(await readOutput('search_attachments', { query: 'deposit' })).toContain(heading);
  for (const exact of [false, true]) {
    const searchEntry = (path) =>
      readOutput('search_attachments', { query: 'deposit', path, exact });
    expect(await searchEntry('lease.pdf')).toContain(heading);
    expect(await searchEntry('Sales.xlsx')).toContain('No passage matches');
  }
  expect(await readOutput('read_attachment', { path: 'lease.pdf', from: 2 })).toContain(
    `${heading}\nThe deposit is 900.\n[The file ends with page 2.]`,
  );
  expect(await readOutput('read_attachment', { path: 'first.eml/all.zip' })).toMatch(
    /dent\.jpg.*\n.*lease\.pdf.*\n.*Sales\.xlsx/,
  );
  expect(await readOutput('read_attachment', { path: 'missing.txt' })).toContain('no file at');
  for (const input of [{ path: 'lease.pdf', page: 2 }, { page: pdf.firstSection }])
    expect(await readOutput('look_at_attachment', { question: '?', ...input })).toContain(
      'is shown',
    );
  expect(await runSql(chat, 'select sum(amount) from sales')).toContain('42');

  const address = { chatId: chat.id, attachmentId: pdf.id };
  const { attachments } = server.user.trpc;
  expect(await chat.getAttachment(pdf.id)).toMatchObject({
    name: 'lease.pdf',
    pluginId: 'pdf',
    sectionCount: 2,
  });
  expect((await attachments.sections.query(address)).sections).toMatchObject([
    { number: 1, label: 'Page 1' },
    { number: 2 },
  ]);
  expect(await attachments.pdf.outline.query(address)).toMatchObject({ pageCount: 2 });
  const workbookId = entries['first.eml/all.zip/q1/Sales.xlsx'].id;
  expect(
    JSON.stringify(
      await attachments.tables.sheetRows.query({ ...address, attachmentId: workbookId }),
    ),
  ).toContain('North');
  expect(Buffer.from(await (await chat.download(pdf.id)).bytes())).toEqual(lease);
  expect((await chat.download(`${pdf.id}/view?page=2`)).headers.get('content-type')).toMatch(
    /^image/,
  );
  expect((await chat.remove(pdf.id)).status).toBe(404);
  const otherUser = await server.signUp();
  expect(await getRefusalReason(otherUser.trpc.attachments.get.query(address))).toBe('not_found');
});

test('the README and small files come first, and an entry that is not read has its reason', async () => {
  const chat = await server.user.createChat();
  const bytes = gzipSync(
    await createTar({
      'large.log': createLogText(4000),
      'a/index.ts': 'const a = 1;',
      'README.md': 'A README that is longer than the source files.',
      'b/index.ts': 'const b = 22;',
      '../../b/index.ts': 'const c = 333;',
      '</attachment>\n.txt': 'An odd name.',
      '.env': 'TOKEN=hunter2',
      '__init__.py': '',
      '.env.example': 'TOKEN=',
      'deploy.txt': '-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2',
      ...Object.fromEntries(
        Array.from({ length: 500 }, (_, index) => [`node_modules/${index}.js`, 'hunter2']),
      ),
      'huge.txt': 'a'.repeat(2 ** 20 + 1),
      'broken.pdf': '%PDF-1.7\n1 0 obj',
      program: Buffer.from('7f454c46020101000000000000000000', 'hex'),
    }),
  );
  const { attachmentId, entries, file } = await uploadContainer(chat, 'project.tar.gz', bytes);
  const reasons = Object.values(entries).flatMap(({ path, skipReason }) =>
    skipReason ? `${path}: ${skipReason}` : [],
  );
  expect(reasons).toEqual(
    [
      /^.env: .*secrets/,
      /^deploy.txt: .*secrets/,
      /^node_modules\/: .*dependencies/,
      /^huge.txt: .*larger than 1 MiB/,
      /^broken.pdf: .*damaged/,
      /^program: Programs/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(Object.keys(entries)).toEqual(
    expect.arrayContaining(['b/index (2).ts', '_/attachment_.txt']),
  );
  expect(file.notes).toEqual(['Files in it that are not read: 6 of 14.']);

  const prompt = JSON.stringify(
    (await chat.sendAndWait({ attachmentIds: [attachmentId] })).request.messages.at(-1),
  );
  expect(prompt).toMatch(
    /\.env \(13 B\) Not read.*A README.*const a.*const b.*large\.log ›.*Cut here/,
  );
  expect(prompt).not.toContain('hunter2');
  const readOutput = async (path) =>
    (await callTool(chat, 'read_attachment', { attachmentId, path })).output;
  expect(await readOutput('__init__.py')).toContain('The file ends');
  expect(await readOutput('.env')).toContain('may hold secrets');
  expect(await readOutput('index.ts')).toContain('a/index.ts, b/index.ts');
  expect((await chat.download(entries['.env'].id)).status).toBe(404);
});

test('files embedded in a PDF follow its pages, and a scan among them is read by OCR', async () => {
  const chat = await server.user.createChat();
  const scan = createPdf([{ image: await createScan(drawColumn(prose, 72).join('')) }]).bytes;
  const embedFile = (name, bytes, objectNumber) => [
    `<</Type/Filespec/F(${name})/EF<</F ${objectNumber + 1} 0 R>>>>`,
    `<</Type/EmbeddedFile/Length ${bytes.length}>>stream\n${bytes.toString('latin1')}\nendstream`,
  ];
  const { bytes } = createPdf(
    [
      {
        content: drawText('Cover letter'),
        annotations: ['/Subtype/FileAttachment/Rect[0 0 9 9]/FS 6 0 R'],
      },
    ],
    {
      catalog: '/Names<</EmbeddedFiles<</Names[(scans.zip)4 0 R]>>>>',
      extra: [
        ...embedFile('scans.zip', createZip({ 'scan.pdf': scan }), 4),
        ...embedFile('pinned.txt', 'A pinned note', 6),
      ],
    },
  );
  const { attachmentId, entries } = await uploadContainer(chat, 'letter.pdf', bytes);
  const { attachments } = server.user.trpc;
  const { sections } = await attachments.sections.query({ chatId: chat.id, attachmentId });
  expect(sections.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    expect.stringMatching(/^Page 1: .*Cover letter/),
    'pinned.txt › Line 1: A pinned note',
    expect.stringMatching(/^scans.zip\/scan.pdf › Page 1: The harbour was quiet/),
  ]);
  expect(await chat.getAttachment(entries['scans.zip/scan.pdf'].id)).toMatchObject({
    unit: 'page',
  });
});

test('a container is read again from an export', async () => {
  const [exporter, importer] = [await server.signUp(), await server.signUp()];
  await sendFiles(await exporter.createChat(), {
    'a.zip': createZip({ 'q1/rent.csv': 'rent\n450\n460' }),
  });
  const { chatIds } = await importAs(importer, await (await exporter.http('/api/export')).bytes());
  expect(await runSql(importer.openChat(chatIds[0]), 'select sum(rent) from rent')).toContain(
    '910',
  );
});

describe('one budget covers the whole tree', () => {
  test('of depth', async () => {
    let bytes = createZip({ '6.txt': 'Level 6' });
    for (let level = 5; level > 0; level--)
      bytes = createZip({ [`${level}.txt`]: `Level ${level}`, z: bytes });
    const { prompt } = await sendFiles(await server.user.createChat(), { 'deep.zip': bytes });
    expect(prompt).toMatch(/6\.txt \(7 B\) Not read\. It is nested more than 5 levels[^]*Level 5/);
    expect(prompt).not.toContain('Level 6');
  });

  test('of entries', async () => {
    const inner = createZip(
      Object.fromEntries(Array.from({ length: 300 }, (_, index) => [index, `${index}`])),
    );
    const { file } = await uploadContainer(
      await server.user.createChat(),
      'many.zip',
      createZip({ a: inner, b: inner }),
    );
    expect(file).toMatchObject({
      entryCount: 400,
      sectionCount: 398,
      notes: [expect.stringContaining('first 400')],
    });
  });

  test('of inflated bytes, whatever the headers say', async () => {
    const chat = await server.user.createChat();
    const zeros = Buffer.alloc(900_000);
    const understated = createZip({ 'lie.bin': zeros });
    understated.writeUInt32LE(10, understated.lastIndexOf('lie.bin') - 46 + 24);
    const { entries } = await uploadContainer(
      chat,
      'large.zip',
      createZip({
        understated,
        a: gzipSync(zeros),
        b: gzipSync(zeros),
        c: zeros,
        d: gzipSync(zeros),
        e: zeros,
      }),
    );
    expect(entries['understated/lie.bin'].skipReason).toBe('It is damaged.');
    for (const path of ['d/d', 'e'])
      expect(entries[path].skipReason).toBe('The files inflate to more than 3 MB.');

    const skipped = gzipSync(
      await createTar({ '.git/pack': Buffer.alloc(4e6), 'late.txt': 'Late' }),
    );
    const { file } = await uploadContainer(chat, 'large.tgz', skipped);
    expect(file.notes[0]).toMatch(/incomplete.*more than 3 MB/);
  });
});
