import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../../server/test/satchel.ts';
import { createTestClient } from '../../test/client.ts';
import { createTestComposer, createTextFile } from '../../test/composer.ts';
import { startFaultProxy } from '../../test/fault-proxy.ts';

const server = startSatchelForFile();

async function reopenDraft(client, { state: { chatId } }) {
  const composer = await createTestComposer(client, { chatId });
  await composer.sync();
  return composer;
}

const summarizeDraft = ({ state: { text, model, files } }) => [
  text,
  model.id,
  ...files.map(({ name, whole }) => (whole ? `${name} whole` : name)),
];

test('a draft keeps its text, model, file order and options', async () => {
  const client = await createTestClient(server);
  const gate = Promise.withResolvers();
  const prepareFile = async (file) =>
    file.name === 'first' ? gate.promise.then(() => file) : file;
  const composer = await createTestComposer(client, { prepareFile });
  composer.setModel({ id: 'mock/bare', vision: false });
  composer.addFiles([createTextFile('first'), createTextFile('second')]);
  await expect.poll(composer.listFiles).toContain('second ready');
  await composer.waitForUploads(gate.resolve());
  composer.setWhole(composer.state.files[1], true);
  composer.setText('Private');
  await composer.flush();

  const expected = ['Private', 'mock/bare', 'first', 'second whole'];
  expect(summarizeDraft(await reopenDraft(client, composer))).toEqual(expected);
});

test('a change made before the draft has loaded overwrites only its own field', async () => {
  const client = await createTestClient(server);
  const first = await createTestComposer(client);
  first.setText('Saved');
  await first.flush();
  const second = await createTestComposer(client, { chatId: first.state.chatId });
  second.setModel({ id: 'mock/bare', vision: false });
  await second.flush();
  await second.sync();
  await second.flush();
  await first.sync();
  expect(summarizeDraft(first)).toEqual(['Saved', 'mock/bare']);
});

test('a draft whose model is unavailable is refused, not sent to another model', async () => {
  const client = await createTestClient(server);
  const first = await createTestComposer(client, { model: { id: 'local/stopped' } });
  first.setText('Private');
  await first.flush();
  const second = await reopenDraft(client, first);
  await second.send();
  expect(second.state).toMatchObject({ text: 'Private', error: { reason: 'unknown_model' } });
});

test('an unsaved record can be restored in another composer', async () => {
  const proxy = await startFaultProxy(server);
  const first = await createTestComposer(await createTestClient(server, proxy.url));
  await first.attach(createTextFile('a'));
  await first.flush();
  expect(first.getUnsavedRecord()).toBeUndefined();
  proxy.disconnect();
  first.setText('Offline');
  first.setWhole(first.state.files[0], true);
  await first.flush();

  const second = await reopenDraft(await createTestClient(server), first);
  second.restore(first.getUnsavedRecord());
  expect(summarizeDraft(second)).toEqual(['Offline', 'mock/seeing', 'a whole']);
});

test('an edit is a separate draft, which closes everywhere once it is sent', async () => {
  const client = await createTestClient(server);
  const main = await createTestComposer(client);
  main.setText('Original');
  const { chatId, messageId, replyId } = await main.send();
  await Array.fromAsync(client.reply({ chatId, replyId }));
  main.setText('Unrelated');

  const edit = { messageId, text: 'Original', files: [] };
  const editor = await createTestComposer(client, { chatId, edit });
  editor.setText('Edited');
  await editor.attach(createTextFile('for the edit'));
  await Promise.all([editor.flush(), main.flush()]);
  const other = await createTestComposer(client, { chatId, edit: { ...edit, isSaved: true } });
  await Promise.all([main.sync(), other.sync()]);
  expect(summarizeDraft(main)).toEqual(['Unrelated', 'mock/seeing']);
  expect(summarizeDraft(other)).toEqual(['Edited', 'mock/seeing', 'for the edit']);

  await editor.send();
  await Promise.all([editor.flush(), other.sync()]);
  expect([editor.state.isClosed, other.state.isClosed]).toEqual([true, true]);
  expect((await main.getStoredChat()).drafts).toMatchObject([{ text: 'Unrelated', files: [] }]);
});
