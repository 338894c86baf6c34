import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { startSatchelForFile } from '../../../packages/server/test/satchel.ts';

const server = startSatchelForFile();

async function sendFile(name, content) {
  const chat = await server.user.createChat();
  const call = { tool: 'send_file', input: { name, content } };
  const { reply, request } = await chat.sendAndWait('A file, please.', call);
  const file = reply.parts.find(({ type }) => type === 'attachment');
  const bytes = file && (await (await chat.download(file.id)).bytes());
  return { chat, file, bytes, result: getRequestText(request, 'tool') };
}

test('Markdown becomes a Word file', async () => {
  const { file, bytes } = await sendFile('Report.DOCX', '# Title\n\n| A |\n|-|\n| 1 |');

  expect(file.mediaType).toMatch(/wordprocessingml/);
  expect(strFromU8(unzipSync(bytes)['word/document.xml'])).toMatch(/"Heading1".*Title.*<w:tbl>/);
});

test('CSV becomes a workbook with typed cells', async () => {
  const csv = 'a,b,c,d,e,f\n-1.50,2026-03-04,007,=1+1,1234567890123456789,2026-02-30\n';
  const { file, bytes } = await sendFile('totals.xlsx', csv);
  const sheet = strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']);

  expect(file.mediaType).toMatch(/spreadsheetml/);
  expect(sheet.match(/(?<=<v>)[^<]+/g)).toEqual(['-1.50', '46085']);
  expect(sheet).toMatch(/>007<.*>=1\+1<.*>1234567890123456789<.*>2026-02-30</);
});

test.for([
  ['report.pdf', 'Text', /A \.pdf file cannot be made/],
  ['totals.xls', 'a,b', /A \.xls file cannot be made/],
  ['totals.xlsx', 'a,b\n"1,2', /Row 2 is not valid CSV/],
])('%s is refused if it would not be what its name says', async ([name, content, reason]) => {
  const { file, result } = await sendFile(name, content);

  expect(file).toBeUndefined();
  expect(result).toMatch(reason);
});

test.for(['', '\n'])('a file with the content %j is delivered empty', async (content) => {
  const { chat, file, bytes } = await sendFile('__init__.py', content);

  expect([file.name, bytes.length]).toEqual(['__init__.py', 0]);
  expect((await chat.sendAndWait('Thanks.')).reply.status).toBe('done');
});
