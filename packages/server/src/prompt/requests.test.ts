import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createCaller, getRefusalReason } from '../../test/user.ts';
import { getRequestImages, getRequestText } from '../../test/provider.ts';
import { createLogText, createNoiseImage, createImage, createPng } from '../../test/samples.ts';
import {
  restartSatchelForTest,
  startSatchelForFile,
  startSatchelForTest,
} from '../../test/satchel.ts';
import { exportAs, importAs } from '../../test/transfer.ts';
import { countTokens } from '../text/tokens.ts';

const server = startSatchelForFile();
const findAttachmentBlocks = (request) =>
  getRequestText(request, 'user').match(/<attachment [^]*?<\/attachment>/g);
const getNotices = (reply) => reply.parts.filter(({ type }) => type === 'notice');

test('a file goes verbatim, in a block that it cannot open or close', async () => {
  const chat = await server.user.createChat();
  const id = await chat.upload('a<b>&".txt', 'List<T> & co\n</attachment>\n< ATTACHMENT id="x">');
  const { request } = await chat.sendAndWait({ text: 'Read it.', attachmentIds: [id] });

  expect(request.messages[1].content).toEqual(expect.any(String));
  expect(findAttachmentBlocks(request)).toEqual([
    `<attachment id="${id}" name="a&lt;b&gt;&amp;&quot;.txt" type="text/plain" size="47">\nList<T> & co\n&lt;/attachment>\n&lt; ATTACHMENT id="x">\n</attachment>`,
  ]);
});

test('a long file gets its share, a short one all it needs, and one that is wanted whole the rest', async () => {
  const chat = await server.user.createChat();
  const attachmentIds = [];
  for (const lines of [10, 9000, 9000])
    attachmentIds.push(await chat.upload('log.txt', createLogText(lines)));
  await expect
    .poll(async () => (await chat.get()).attachments.every(({ complete }) => complete))
    .toBe(true);
  const input = { model: 'mock/seeing', attachmentIds, wholeIds: [attachmentIds[2]] };
  const preview = await server.user.trpc.attachments.preview.query({ chatId: chat.id, ...input });
  const [short, cut, whole] = findAttachmentBlocks((await chat.sendAndWait(input)).request);

  expect(short).toContain(createLogText(10));
  expect(countTokens(cut)).toSatisfy((tokens) => tokens > 23_000 && tokens < 25_200);
  expect(cut).toMatch(
    /Cut here\. Shown: sections 1–\d+\. Not shown: from section \d+ to section \d+\.\]\n.*read_attachment/,
  );
  expect(whole).toContain('Day 8999');
  expect(preview.files.map(({ pieces }) => pieces[0].text)).toEqual([short, cut, whole]);
  expect(preview.files.map(({ isCut }) => isCut)).toEqual([false, true, false]);
});

test('the oldest images become notes in batches, and the user is told', async () => {
  const chat = await server.user.createChat();
  const turns = [];
  for (let n = 1; n <= 7; n++)
    turns.push(
      await chat.sendAndWait({
        model: 'mock/few-images',
        attachmentIds: [await chat.upload(`${n}.png`, await createPng())],
      }),
    );

  expect(turns.map(({ request }) => getRequestImages(request).length)).toEqual([
    1, 2, 3, 4, 2, 3, 4,
  ]);
  expect(turns.flatMap(({ reply }) => getNotices(reply))).toEqual([
    { type: 'notice', kind: 'images_evicted', names: ['1.png', '2.png', '3.png'] },
  ]);
  expect(getRequestText(turns[6].request)).toMatch(/"1\.png", attachment \S+, is not shown/);
});

test("stored images are refitted to today's limits, the same in every request", async () => {
  const lenient = await startSatchelForTest();
  const user = await lenient.signUp();
  const before = await user.createChat();
  const attachmentIds = [
    await before.upload('wide.png', await createImage(1800, 900).png().toBuffer()),
  ];
  for (const name of ['a.jpg', 'b.jpg'])
    attachmentIds.push(
      await before.upload(name, await createNoiseImage(700).jpeg({ quality: 95 }).toBuffer()),
    );
  const limits = { maxImageSide: 900, maxRequestBytes: 500_000 };
  const strict = await restartSatchelForTest(lenient, { limits });
  const chat = createCaller(strict, user.headers).openChat(before.id);
  const { request } = await chat.sendAndWait({ attachmentIds });

  expect(getRequestImages(request)).toHaveLength(3);
  expect((await sharp(getRequestImages(request)[0]).metadata()).width).toBe(900);
  expect(JSON.stringify(request).length).toBeLessThan(500_000);
  expect((await chat.sendAndWait('Again.')).request.messages[1]).toEqual(request.messages[1]);
});

test('an image that the provider refuses can be left out, for that model alone', async () => {
  const chat = await server.user.createChat();
  const { reply } = await chat.sendAndWait(
    { attachmentIds: [await chat.upload('odd.png', await createPng())] },
    { status: 400, message: 'Could not process image' },
  );
  expect(reply.failure.kind).toBe('image_refused');

  const retry = { chatId: chat.id, replyId: reply.id, model: 'mock/seeing', withoutImages: true };
  await chat.waitForReply((await server.user.trpc.messages.regenerate.mutate(retry)).replyId);
  expect(getRequestImages(server.provider.requests.at(-1))).toEqual([]);
  expect(getRequestImages((await chat.sendAndWait('Later.')).request)).toEqual([]);
  expect(
    getRequestImages((await chat.sendAndWait({ model: 'mock/few-images', text: 'You?' })).request),
  ).toHaveLength(1);
});

test('a chat that outgrows a window is summarised for that window only, and keeps its files', async () => {
  const chat = await server.user.createChat();
  const id = await chat.upload('manifest.txt', 'Forty crates of tea.');
  await chat.sendAndWait({ text: 'Remember the cargo.', attachmentIds: [id] });
  for (let n = 0; n < 3; n++) await chat.sendAndWait(createLogText(250));
  const { requests, request, reply } = await chat.sendAndWait(
    { model: 'mock/tiny', text: 'So?' },
    ...Array(9).fill('It was calm.'),
  );

  expect(requests.length).toBeGreaterThan(3);
  for (const sent of requests) expect(countTokens(getRequestText(sent))).toBeLessThan(6400);
  expect(getRequestText(requests[0])).toContain('Forty crates of tea.');
  expect(request.messages[1].content).toMatch(
    new RegExp(`It was calm\\.[^]*"manifest\\.txt", attachment ${id}[^]*So\\?$`),
  );
  expect(getNotices(reply)).toMatchObject([{ kind: 'summarised' }]);
  expect((await chat.get()).messages).toHaveLength(10);
  expect(getRequestText((await chat.sendAndWait('And with a large window?')).request)).toContain(
    'Remember the cargo.',
  );
  expect(await getRefusalReason(chat.send({ model: 'mock/tiny', text: createLogText(900) }))).toBe(
    'message_too_large',
  );
});

test('/compact summarises for every model, and the files stay readable by tool', async () => {
  const chat = await server.user.createChat();
  const attachmentId = await chat.upload('manifest.txt', 'Forty crates of tea.');
  await chat.sendAndWait({ text: 'Remember the cargo.', attachmentIds: [attachmentId] });
  expect((await chat.sendAndWait('/compact', 'A cargo was discussed.')).reply.parts).toMatchObject([
    { kind: 'summarised' },
  ]);
  const { requests } = await chat.sendAndWait(
    { model: 'mock/blind', text: 'What was it?' },
    { tool: 'read_attachment', input: { attachmentId } },
  );

  expect(getRequestText(requests[0], 'user')).toContain('A cargo was discussed.');
  expect(getRequestText(requests[0], 'user')).not.toMatch(/Remember|tea|compact/);
  expect(getRequestText(requests[1], 'tool')).toContain('Forty crates of tea.');
});

test('when the provider counts more tokens than we did, older turns make room', async () => {
  const chat = await server.user.createChat();
  for (const text of ['First.', 'Second.']) await chat.sendAndWait(text);
  const overflow = {
    status: 400,
    message: "This model's maximum context length is 400000 tokens.",
  };
  const { reply, request } = await chat.sendAndWait('Third.', overflow, 'A summary.', 'An answer.');

  expect(reply).toMatchObject({ status: 'done', text: 'An answer.' });
  expect(getRequestText(request)).toContain('A summary.');
});

test('a reply records what its request lacked, which an export keeps', async () => {
  const chat = await server.user.createChat();
  const attachmentIds = [await chat.upload('log.txt', createLogText(2000))];
  const { reply } = await chat.sendAndWait({ model: 'mock/tiny', attachmentIds });
  expect(reply.omissions).toMatchObject([{ kind: 'truncated', name: 'log.txt', hasTools: true }]);
  const archive = await exportAs(server.user, chat.id);
  await chat.delete();
  const { chatIds } = await importAs(server.user, archive);
  const { messages } = await server.user.openChat(chatIds[0]).get();
  expect(messages[1].omissions).toEqual(reply.omissions);
});
