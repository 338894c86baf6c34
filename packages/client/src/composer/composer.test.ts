import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getRequestText } from '../../../server/test/provider.ts';
import {
  createFaultFile,
  createTempPath,
  faultInjectionPlugins,
} from '../../../server/test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../../server/test/satchel.ts';
import { createTestClient } from '../../test/client.ts';
import { createTestComposer, createTextFile } from '../../test/composer.ts';
import { describeWarning, english } from '../labels/index.ts';

const server = startSatchelForFile({
  pluginsUrl: faultInjectionPlugins,
  limits: { firstAnswerMs: 1, maxFileTokens: 200 },
});

const listPartNames = ({ parts }) => parts.map(({ name, text }) => name ?? text);

async function sendAndAwaitReply(composer, client, sending = composer.send()) {
  await Array.fromAsync(client.reply(await sending));
  return (await composer.getStoredChat()).messages.at(-2);
}

/** Creates a file whose extraction blocks before the second page until `finish` is called. */
function createGatedFile(name, act = undefined) {
  const gate = createTempPath();
  const file = createTextFile(name, createFaultFile(act, { gate }));
  return { file, finish: () => writeFileSync(gate, '') };
}

test('a send waits for uploads, goes once, and leaves no draft', async () => {
  const client = await createTestClient(server);
  const composer = await createTestComposer(client);
  composer.setText('Compare');
  composer.addFiles([createTextFile('a'), createTextFile('b'), createTextFile('c')]);
  const [sending, duplicateSend] = [composer.send(), composer.send()];
  expect(composer.state.waitingFor).toBe('uploads');
  expect(await duplicateSend).toBeUndefined();

  expect(listPartNames(await sendAndAwaitReply(composer, client, sending))).toEqual([
    'a',
    'b',
    'c',
    'Compare',
  ]);
  await composer.flush();
  await composer.sync();
  expect(composer.state).toMatchObject({ text: '', files: [], waitingFor: undefined });
});

test('a refused send keeps the text and the files', async () => {
  const composer = await createTestComposer(await createTestClient(server), {
    model: { id: 'mock/none' },
  });
  composer.setText('Mine');
  await composer.attach(createTextFile('a'));
  expect(await composer.send()).toBeUndefined();
  expect(composer.state).toMatchObject({
    text: 'Mine',
    files: [{ name: 'a' }],
    error: { reason: 'unknown_model' },
  });
});

test('a send waits for reading, unless `sendNow` or `cancelSend` is called', async () => {
  const client = await createTestClient(server);
  const composer = await createTestComposer(client);
  const [sentEarly, awaited] = [createGatedFile('hurried'), createGatedFile('awaited')];
  const startSending = async () => {
    const sending = composer.send();
    await expect.poll(() => composer.state.waitingFor).toBe('reading');
    return { sending };
  };

  await composer.attach(sentEarly.file);
  const cancelled = await startSending();
  composer.cancelSend();
  expect(await cancelled.sending).toBeUndefined();
  const first = await startSending();
  composer.sendNow();
  expect((await sendAndAwaitReply(composer, client, first.sending)).parts[0].read.state).toBe(
    'reading',
  );
  sentEarly.finish();

  await composer.attach(awaited.file);
  const second = await startSending();
  awaited.finish();
  expect((await sendAndAwaitReply(composer, client, second.sending)).parts[0].read.state).toBe(
    'done',
  );
});

test('it warns of truncation until the file is sent whole, and of a failed extraction', async () => {
  const client = await createTestClient(server);
  const composer = await createTestComposer(client);
  const getWarnings = () =>
    composer.state.warnings.map((warning) => describeWarning(english, warning));
  await composer.attach(createTextFile('long', `${'Some words.\n'.repeat(300)}The end.`));
  await expect.poll(getWarnings).toEqual([expect.stringMatching(/“long” is long.*read the rest/)]);
  composer.setWhole(composer.state.files[0], true);
  await expect.poll(getWarnings).toEqual([]);
  await sendAndAwaitReply(composer, client);
  expect(getRequestText(server.provider.requests.at(-1))).toContain('The end.');

  const corrupt = createGatedFile('torn', 'fail-late');
  await composer.attach(corrupt.file);
  corrupt.finish();
  await expect
    .poll(() => composer.sync().then(getWarnings))
    .toContainEqual(expect.stringContaining('is torn'));
});

test('a draft is shared between clients, and a stale response overwrites nothing', async () => {
  const client = await createTestClient(server);
  const first = await createTestComposer(client);
  first.setText('Begun');
  await first.attach(createTextFile('removed'));
  await first.flush();
  const second = await createTestComposer(client, { chatId: first.state.chatId });
  await second.sync();
  expect([second.state.text, ...second.listFiles()]).toEqual(['Begun', 'removed ready']);

  const [before, response] = [await second.getStoredChat(), Promise.withResolvers()];
  const syncing = second.sync(response.promise);
  second.setText('Begun, and ended');
  await second.remove(second.state.files[0]);
  await second.attach(createTextFile('added'));
  await second.flush();
  response.resolve(before);
  await Promise.all([syncing, first.sync()]);
  for (const composer of [first, second])
    expect([composer.state.text, ...composer.listFiles()]).toEqual([
      'Begun, and ended',
      'added ready',
    ]);
});

test('a discarded edit deletes only its own uploads', async () => {
  const client = await createTestClient(server);
  const composer = await createTestComposer(client);
  await composer.attach(createTextFile('sent'));
  const message = await sendAndAwaitReply(composer, client);
  await composer.attach(createTextFile('in the draft'));

  const { id: chatId, attachments } = await composer.getStoredChat();
  const edit = {
    messageId: message.id,
    text: '',
    files: [{ attachment: attachments[0], whole: false }],
  };
  const editor = await createTestComposer(client, { chatId, edit });
  await editor.attach(createTextFile('in the edit'));
  await editor.sync();
  expect(editor.listFiles()).toEqual(['sent ready', 'in the edit ready']);
  await editor.discard();
  expect((await composer.getStoredChat()).attachments.map(({ name }) => name)).toEqual([
    'sent',
    'in the draft',
  ]);
});

test('an expired file is marked, and uploading it again replaces it', async () => {
  const shortLifetimeServer = await startSatchelForTest({ limits: { unsentLifetimeMs: 1 } });
  const client = await createTestClient({
    ...shortLifetimeServer,
    user: await shortLifetimeServer.signUp(),
  });
  const { id: chatId } = await client.chats.create.mutate({});
  await client.upload({ chatId, file: createTextFile('old') });
  const composer = await createTestComposer(client, { chatId });
  await composer.sync();
  await composer.send();
  expect([...composer.listFiles(), composer.state.error.reason]).toEqual([
    'old expired',
    'expired',
  ]);

  composer.addFiles([createTextFile('old')]);
  expect(composer.listFiles()).toEqual(['old uploading']);
  await composer.waitForUploads();
});

test('a file that is still being extracted is not called long', async () => {
  const client = await createTestClient(server);
  const composer = await createTestComposer(client);
  const { file, finish } = createGatedFile('slow');
  await composer.attach(file);
  const { chatId, files, model } = composer.state;
  const input = { chatId, model: model.id, attachmentIds: [files[0].attachment.id] };
  const preview = await client.attachments.preview.query(input);
  expect(preview.files[0].omissions).toEqual([{ kind: 'unfinished', name: 'slow' }]);
  finish();
});
