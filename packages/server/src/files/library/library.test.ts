import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getRequestText } from '../../../test/provider.ts';
import { createLogText } from '../../../test/samples.ts';
import { startSatchelForFile } from '../../../test/satchel.ts';
import { exportAs, getTranscript, importAs } from '../../../test/transfer.ts';
import { getRefusalReason } from '../../../test/user.ts';

const server = startSatchelForFile({ limits: { maxFileBytes: 500_000, maxUnsentFiles: 60 } });

test('a stored file is listed with its uses, attached again, and deleted everywhere', async () => {
  const user = await server.signUp();
  const { files, attachments, projects } = user.trpc;
  const keysBefore = await server.listStoredKeys();
  const [first, second] = [await user.createChat(), await user.createChat()];
  const project = await user.createProject();
  const { id, fileId } = await first.tryUpload('Lease 100%.txt', 'The rent is 4,210.');
  await first.sendAndWait({ text: 'First', attachmentIds: [id] });
  await second.upload('copy.txt', 'The rent is 4,210.');
  const added = await attachments.addFile.mutate({ chatId: second.id, fileId });
  expect(added).toMatchObject({ fileId, name: 'Lease 100%.txt', state: 'unsent' });
  await projects.addFile.mutate({ projectId: project.id, fileId });

  const listFiles = async (query) => (await files.list.query({ query })).files;
  const [listed] = await listFiles('lease 100%');
  expect(listed.uses.map((use) => use.id).sort()).toEqual([first.id, second.id, project.id].sort());
  expect(await listFiles('COPY')).toEqual([listed]);
  expect(await listFiles('l%t')).toEqual([]);
  expect(await (await user.http(`/api/files/${fileId}`)).text()).toBe('The rent is 4,210.');
  expect((await attachments.usage.query()).storedBytes).toBe(18);

  await files.delete.mutate({ fileId });
  expect(await server.listStoredKeys()).toEqual(keysBefore);
  expect(await listFiles('')).toEqual([]);
  expect((await second.get()).attachments).toEqual([]);
  expect((await project.get()).attachments).toEqual([]);
  expect(await first.getAttachment(id)).toMatchObject({ state: 'deleted', name: 'Lease 100%.txt' });
  expect((await first.download(id)).status).toBe(410);
  expect(await getRefusalReason(files.delete.mutate({ fileId }))).toBe('not_found');
  const text = getRequestText((await first.sendAndWait('Again')).request);
  expect(text).toMatch(/Lease 100%\.txt.* has been deleted/);
  expect(text).not.toContain('4,210');

  const { chatIds } = await importAs(server.user, await exportAs(user, first.id));
  expect(await getTranscript(server.user, chatIds[0])).toContain(
    'user: [file: Lease 100%.txt] | First',
  );
});

test('the list is paginated in either order', async () => {
  const user = await server.signUp();
  const chat = await user.createChat();
  for (let size = 51; size; size--) await chat.upload(`${size}.txt`, 'x'.repeat(size));
  const { list } = user.trpc.files;
  const { files, nextCursor: cursor } = await list.query({ order: 'size' });
  expect([files.length, files[0].size]).toEqual([50, 51]);
  expect(await list.query({ cursor })).toMatchObject({ files: [{ size: 51 }], nextCursor: null });
});

test('POST /api/extract returns a whole file under the limits of an upload, and stores nothing', async () => {
  async function postExtract(content, query = '') {
    const body = new FormData();
    body.set('file', new Blob([content]), 'log.txt');
    const response = await server.user.http(`/api/extract${query}`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }
  const keysBefore = await server.listStoredKeys();
  const result = await postExtract(createLogText(6000), '?format=markdown');
  expect(result).toMatchObject({ status: 200, mediaType: 'text/plain', notes: [] });
  expect(result.sections.at(-1).text).toContain('Day 5999:');
  expect(result.markdown.match(/^Day \d+:/gm)).toHaveLength(6000);

  // There are more refusals than upload slots, so a leaked slot would change the last reason.
  const refusals = [
    ['x'.repeat(500_001), 'too_large'],
    ['', 'empty'],
    ['%PDF-1.7\n1 0 obj', 'unreadable'],
  ];
  for (const [content, reason] of [...refusals, ...refusals])
    expect((await postExtract(content)).error).toMatchObject({
      reason,
      details: { name: 'log.txt' },
    });
  expect((await postExtract('text', '?format=html')).status).toBe(400);
  expect(await server.listStoredKeys()).toEqual(keysBefore);
  expect(readdirSync(server.stagingDirectory)).toEqual([]);
});
