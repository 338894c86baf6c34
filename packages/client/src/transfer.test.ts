import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../server/test/satchel.ts';
import { readExportedChats, createClaudeChat } from '../../server/test/transfer.ts';
import { createTestClient } from '../test/client.ts';

const server = startSatchelForFile();

test('chats are imported with progress, and exported singly or together', async () => {
  const client = await createTestClient(server);
  const attachments = [{ file_name: 'a.txt', extracted_content: 'Words' }];
  const file = new Blob([
    JSON.stringify([createClaudeChat('One', { attachments }), createClaudeChat('Two', 'Hi')]),
  ]);
  const progress = [];
  const { chatIds } = await client.importChats({
    file,
    onProgress: (update) => progress.push(update),
  });
  expect(progress).toContainEqual({ stage: 'uploading', sent: file.size, total: file.size });
  expect(progress.at(-1)).toMatchObject({ stage: 'importing', skipped: 0 });

  const exportChats = async (options) =>
    readExportedChats(Buffer.from(await (await client.exportChats(options)).bytes()));
  expect(await exportChats({ chatId: chatIds[1] })).toMatchObject([{ title: 'Two' }]);
  expect(await exportChats()).toHaveLength(2);
  await expect(client.exportChats({ chatId: '' })).rejects.toMatchObject({ reason: 'not_found' });
  await expect(client.importChats({ file: new Blob(['Hi']) })).rejects.toMatchObject({
    reason: 'unsupported_type',
  });
});

test('a cancelled import reports how many chats it added', async () => {
  const client = await createTestClient(server);
  const countChats = async () =>
    (await readExportedChats(Buffer.from(await (await client.exportChats()).bytes()))).length;
  const initialCount = await countChats();
  const chats = Array.from({ length: 3000 }, (_, index) => createClaudeChat(`${index}`, 'Hi'));
  const controller = new AbortController();
  let importedCount = 0;
  function onProgress({ imported = 0 }) {
    if ((importedCount = imported) > 0) controller.abort();
  }
  const file = new Blob([JSON.stringify(chats)]);
  await expect(
    client.importChats({ file, onProgress, signal: controller.signal }),
  ).rejects.toMatchObject({ reason: 'aborted' });
  expect(await countChats()).toBe(initialCount + importedCount);
});
