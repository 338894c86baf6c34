import { expect, test } from 'vitest';
import { createPdf, drawColumn } from '../../../../../plugins/pdf/test/pdfs.ts';
import { getRequestText } from '../../../test/provider.ts';
import { createLogText } from '../../../test/samples.ts';
import { startSatchelForFile } from '../../../test/satchel.ts';
import { exportAs, importAs } from '../../../test/transfer.ts';

const server = startSatchelForFile();
const formatLink = (id, section, quote) =>
  `[source](attachment:${id}#${section}${quote ? ` "${quote}"` : ''})`;
const listStatuses = ({ citations }) => citations.map(({ status, section }) => [status, section]);

test('every citation is checked, also after export and import', async () => {
  const [chat, otherChat] = [await server.user.createChat(), await server.user.createChat()];
  const text = `The tenant’s deposit is\n2,400 euros.\n${createLogText(9000)}\nNotice is in writing.`;
  const id = await chat.upload('terms.txt', text);
  const otherId = await otherChat.upload('other.txt', 'Private words');
  await expect.poll(async () => (await chat.getAttachment(id)).sectionCount).toBeGreaterThan(1);
  const { sectionCount } = await chat.getAttachment(id);
  const links = [
    [id, 1, "the tenant's deposit is 2,400 euros"],
    [id, 1, 'Notice is in writing'],
    [id, 1, "The tenant's deposit is 4,200 euros"],
    [id, 999],
    [id, 2],
    [otherId, 1, 'Private words'],
    ['ID', 3, 'exact quotation'],
  ];
  const { reply, request } = await chat.sendAndWait(
    { model: 'mock/bare', attachmentIds: [id] },
    links.map((link) => formatLink(...link)).join(' '),
  );
  const expected = [
    ['verified', 1],
    ['moved', sectionCount],
    ['not_found', 1],
    ['not_found', 999],
    ['unquoted', 2],
    ['not_found', 1],
    ['not_found', 3],
  ];
  expect(getRequestText(request, 'system')).toContain('(attachment:ID#3 "');
  expect(listStatuses(reply)).toEqual(expected);
  expect(reply.citations[2].passage.text).toBe('The tenant’s deposit is 2,400 euros');

  await otherChat.delete();
  const archive = await exportAs(server.user, chat.id);
  await chat.delete();
  await importAs(server.user, archive);
  const [imported] = (await server.user.trpc.chats.list.query()).chats;
  const loadReply = async () => (await server.user.openChat(imported.id).get()).messages[1];
  await expect.poll(async () => listStatuses(await loadReply())).toEqual(expected);
});

test('a quotation may cross a page break, but not skip a line', async () => {
  const chat = await server.user.createChat();
  const pages = [
    ['Rent is due monthly.', 'The landlord may enter'],
    ['only with notice', 'and never at night.'],
  ].map((lines, index) => drawColumn(['Lease', ...lines, `Page ${index + 1}`], 72).join(''));
  const id = await chat.upload('lease.pdf', createPdf(pages).bytes);
  const quotes = ['may enter only with notice', 'may enter and never at night'];
  const { reply } = await chat.sendAndWait(
    { attachmentIds: [id] },
    quotes.map((quote) => formatLink(id, 2, quote)).join(' '),
  );
  expect(listStatuses(reply)).toEqual([
    ['verified', 1],
    ['not_found', 2],
  ]);
});
