import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../../server/test/satchel.ts';
import { createTestClient } from '../../test/client.ts';
import { createTestComposer, createTextFile } from '../../test/composer.ts';

const server = startSatchelForFile({
  acceptedMediaTypes: ['text/plain', 'image/png'],
  limits: { maxFileBytes: 1000, maxMessageFiles: 4, maxParallelUploadsPerUser: 1 },
});

const createBinaryFile = (name, base64) => new File([Buffer.from(base64, 'base64')], name);
const gif = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
const png =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const mp4 = Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom').toString('base64');

test('two files upload concurrently into one chat, and a busy response is retried', async () => {
  const composer = await createTestComposer(await createTestClient(server));
  composer.addFiles(['a', 'b', 'c', 'd', 'e'].map((name) => createTextFile(name)));
  expect(composer.listFiles()).toEqual([
    'a uploading',
    'b uploading',
    'c queued',
    'd queued',
    'e too_many_files',
  ]);
  await composer.waitForUploads();

  await composer.remove(composer.state.files[0]);
  await composer.waitForUploads(composer.retry(composer.state.files.at(-1)));
  expect(composer.listFiles()).toEqual(['b ready', 'c ready', 'd ready', 'e ready']);
  expect((await composer.getStoredChat()).attachments.map(({ name }) => name).sort()).toEqual([
    'b',
    'c',
    'd',
    'e',
  ]);
});

test.each([
  ['empty', createTextFile('empty.txt', '')],
  ['too_large', createTextFile('large.txt', 'x'.repeat(1001))],
  ['unsupported_type', createBinaryFile('dot.gif', gif)],
  ['unsupported_type', createBinaryFile('clip.mp4', mp4)],
])('%s is refused before anything reaches the server', async (reason, file) => {
  const composer = await createTestComposer(await createTestClient(server));
  await composer.attach(file);
  expect(composer.listFiles()).toEqual([`${file.name} ${reason}`]);
  expect(composer.state.chatId).toBeUndefined();
});

test('a misleading name or browser type is left for the server to judge', async () => {
  const composer = await createTestComposer(await createTestClient(server));
  await composer.attach(
    new File(['export const a = 1;'], 'code.mts', { type: 'video/mp2t' }),
    createTextFile('notes.gif', 'GIF is pronounced in two ways.'),
    createBinaryFile('really-a-png.gif', png),
  );
  expect(composer.state.files.map(({ status }) => status)).toEqual(['ready', 'ready', 'ready']);
});

test('a file is prepared before its size is checked, and a cancelled one is not stored', async () => {
  const prepareFile = async ({ name }) => createTextFile(name, 'Smaller.');
  const composer = await createTestComposer(await createTestClient(server), { prepareFile });
  composer.addFiles([createTextFile('cancelled'), createTextFile('large', 'x'.repeat(5000))]);
  await composer.waitForUploads(await composer.remove(composer.state.files[0]));
  expect((await composer.getStoredChat()).attachments).toMatchObject([{ name: 'large', size: 8 }]);
});

test.each([
  ['a screenshot', {}, true],
  [
    'an image from a page',
    { 'text/html': '<img>', 'text/plain': 'https://example.com/a.png' },
    true,
  ],
  ['a file from a file manager', { 'text/plain': 'image.png' }, true],
  ['cells from a spreadsheet', { 'text/html': '<table>', 'text/plain': '1\t2' }, false],
])('a paste of %s', async (_, texts, isFile) => {
  const composer = await createTestComposer(await createTestClient(server));
  const clipboard = {
    types: Object.keys(texts),
    files: [createBinaryFile('image.png', png)],
    getData: (type) => texts[type] ?? '',
  };
  expect(composer.paste(clipboard)).toBe(isFile);
  await composer.waitForUploads();
  expect(composer.listFiles()).toEqual(isFile ? ['image.png ready'] : []);
});

test('a send waits for a stored file, and a file that is deleted later is marked in an edit', async () => {
  const client = await createTestClient(server);
  const file = createTextFile('deed.txt', 'Plot 19');
  expect(await client.extract({ file, format: 'markdown' })).toMatchObject({
    markdown: 'Plot 19\n',
  });
  const { id: projectId } = await client.projects.create.mutate({ name: 'Matter' });
  const { fileId } = await client.uploadToProject({ projectId, file });
  expect(await (await client.downloadFile({ fileId })).text()).toBe('Plot 19');

  const composer = await createTestComposer(client, { getProjectId: () => projectId });
  composer.addStoredFile({ id: fileId, name: file.name, size: file.size });
  await composer.send();
  await client.files.delete.mutate({ fileId });
  const chat = await composer.getStoredChat();
  expect(chat).toMatchObject({ projectId, attachments: [{ state: 'deleted' }] });

  const files = [{ attachment: chat.attachments[0], whole: false }];
  const edit = { messageId: chat.messages[0].id, text: 'Again', files };
  const editor = await createTestComposer(client, { chatId: chat.id, edit });
  expect(editor.listFiles()).toEqual(['deed.txt expired']);
});
