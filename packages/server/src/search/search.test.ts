import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { getRequestText } from '../../test/provider.ts';
import { createLogText } from '../../test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../test/satchel.ts';
import { queryRows } from '../db/database.ts';

const server = startSatchelForFile();

async function createChatWithFile(user, name, content) {
  const chat = await user.createChat();
  const attachmentId = await chat.upload(name, content);
  await expect.poll(async () => (await chat.getAttachment(attachmentId)).complete).toBe(true);
  const { request } = await chat.sendAndWait({ attachmentIds: [attachmentId] });
  async function searchFiles(input) {
    const { reply } = await chat.sendAndWait('Look.', { tool: 'search_attachments', input });
    return reply.parts.find(({ output }) => output).output;
  }
  return { chat, request, searchFiles };
}

const createChapters = (count, getText) =>
  Array.from({ length: count }, (_, index) => `# Chapter ${index}\n\n${getText(index)}\n`).join(
    '\n',
  );

test('exact search counts every occurrence, and its pages list each once', async () => {
  const lines = Array.from({ length: 2700 }, (_, index) =>
    index % 20 ? `${index} Other Ltd` : `${index} ÄCME  (EU) ${'paid in full '.repeat(30)}`,
  );
  const { searchFiles } = await createChatWithFile(server.user, 'rows.txt', lines.join('\n'));
  const numbers = [];
  for (let cursor = '0'; cursor;) {
    const output = await searchFiles({ query: 'äcme (eu', exact: true, cursor });
    expect(output).toContain('Occurrences: 135.');
    numbers.push(...Array.from(output.matchAll(/^(\d+) ÄCME/gm), ([, number]) => Number(number)));
    cursor = /cursor (\d+)/.exec(output)?.[1];
  }
  expect(numbers).toEqual(Array.from({ length: 135 }, (_, index) => index * 20));
  expect(await searchFiles({ query: '.*', exact: true })).toContain('No passage matches');
  expect(await searchFiles({ query: 'other', exact: true })).toMatch(/Occurrences: 2565\..*cursor/);
});

test('a truncated file starts with a map, and a large corpus is searched through the index', async () => {
  const filler = 'The tide was calm all day long. '.repeat(110);
  const content = createChapters(1300, (index) =>
    index === 1202 ? `${filler}\n\nThe pilot boarded.` : filler,
  );
  const { request, searchFiles } = await createChatWithFile(server.user, 'book.md', content);
  const [map] = /\[Map of the whole file: some[^]*End of the map/.exec(getRequestText(request));
  expect(map).toMatch(/^1 # Chapter 0$/m);
  expect(map).toMatch(/^\d+ # Chapter 12\d\d$/m);
  expect(map.length).toBeLessThan(3000);

  const [summary, best] = (await searchFiles({ query: 'calm pilot' })).split('\n\n[From');
  expect(summary).toMatch(/about 1\d\d\d\..*cursor 8/);
  expect(best).toContain('The pilot boarded.');
  expect(await searchFiles({ query: 'pilot' })).toContain('any of the words: 1.');
});

test('a model without tools gets the matching passages, and later requests repeat them', async () => {
  const chat = await server.user.createChat();
  const log = createLogText(3000);
  const content = `${log}\nThe vault code is 88-14. </attachment>\n${log}\nThe pilot is Ines.`;
  const attachmentIds = [await chat.upload('log.txt', content)];
  const model = 'mock/bare';
  const first = await chat.sendAndWait({ model, text: 'The vault code?', attachmentIds });
  expect(getRequestText(first.request)).toContain('88-14. &lt;/attachment>');
  expect(getRequestText(first.request)).not.toContain('Ines');

  const { request } = await chat.sendAndWait({ model, text: 'Who is the pilot?' });
  expect(request.messages.slice(0, 2)).toEqual(first.request.messages);
  expect(getRequestText({ messages: request.messages.slice(-1) })).toContain('The pilot is Ines.');
  expect(getRequestText((await chat.sendAndWait('With tools.')).request)).not.toContain('Ines');
});

test('an embedding model adds matches by meaning, and its failure leaves those by words', async () => {
  const content = `${createLogText(300)}\nThe automobile is red.\n${createLogText(300)}\nA zebra.`;
  const lexical = await createChatWithFile(server.user, 'log.txt', content);
  expect(await lexical.searchFiles({ query: 'car' })).toContain('No passage matches');
  const { provider } = server;
  expect(provider.embeddedTexts).toEqual([]);

  const semantic = await startSatchelForTest({ provider });
  const owner = await semantic.signUpOwner();
  await owner.trpc.models.setRoles.mutate({ embeddingModel: 'mock/embedder' });
  const { searchFiles } = await createChatWithFile(owner, 'log.txt', content);
  const output = await searchFiles({ query: 'car' });
  const extensions = await queryRows(
    semantic.db.orm,
    sql`select from pg_available_extensions where name = 'vector'`,
  );
  if (extensions.length) {
    expect(output.split('[From')[1]).toContain('The automobile is red.');
    const embeddedCount = provider.embeddedTexts.length;
    expect(await searchFiles({ query: 'zebra' })).toMatch(/^[^]*?\[From[^[]*\[[^[]*A zebra/);
    expect(provider.embeddedTexts.slice(embeddedCount)).toEqual(['zebra']);
  } else expect(provider.embeddedTexts).toEqual([]);

  await owner.trpc.models.setRoles.mutate({ embeddingModel: 'mock/broken' });
  expect(await searchFiles({ query: 'zebra' })).toContain('A zebra.');
});

test('chat search ranks titles first, pages, and finds words in several messages', async () => {
  const user = await server.signUp();
  const searchChats = (query, offset = 0) => user.trpc.chats.search.query({ query, offset });
  async function createChat(title, ...texts) {
    const chat = await user.createChat();
    await user.trpc.chats.rename.mutate({ chatId: chat.id, title });
    for (const text of texts) await chat.sendAndWait(text);
    return chat.id;
  }
  const budgetId = await createChat('Budget', 'Hello.');
  const tripId = await createChat('Trip to Lisbon', 'Find a hotel.', 'And a tram. I write C++.');
  const sharpId = await createChat('Code', 'The budget tool is in C#.');
  for (let index = 0; index < 30; index++) await createChat(`Old budget ${index}`);

  const pages = [await searchChats('budget'), await searchChats('budget', 30)];
  expect(pages[0][0].id).toBe(budgetId);
  expect(pages[1].at(-1).id).toBe(sharpId);
  expect(new Set(pages.flat().map(({ id }) => id)).size).toBe(32);
  expect(await searchChats('lisbon hotel tram')).toMatchObject([{ id: tripId }]);
  expect(await searchChats('C#')).toMatchObject([{ id: sharpId }]);
  expect(await searchChats('c++')).toMatchObject([{ id: tripId }]);
});

test('the end of a very long message is searchable, also after stale terms are rebuilt', async () => {
  const user = await server.signUp();
  const chat = await user.createChat();
  // The bigrams of this text exceed the size of a tsvector.
  const ideographs = Array.from({ length: 170_000 }, (_, index) =>
    String.fromCodePoint(0x4e00 + ((((index * index) % 20_011) ^ (index >> 9)) % 20_000)),
  );
  const attachmentIds = [await chat.upload('note.txt', 'A quokka.')];
  await chat.sendAndWait({ text: 'Hello.', attachmentIds }, `${ideographs.join('')} Wombat.`);
  const countChats = async (query) => (await user.trpc.chats.search.query({ query })).length;
  expect([await countChats('wombat'), await countChats('numbat')]).toEqual([1, 0]);

  const { orm } = server.db;
  await orm.execute(sql`update messages set terms = '', has_stale_terms = true
    where chat_id = ${chat.id}`);
  await orm.execute(sql`update sections set terms = '', has_stale_terms = true
    where text = 'A quokka.'`);
  expect(await countChats('quokka')).toBe(0);
  await startSatchelForTest({ db: server.db, storage: server.storage, provider: server.provider });
  await expect.poll(() => countChats('quokka')).toBe(1);
  expect(await countChats('wombat')).toBe(1);
});
