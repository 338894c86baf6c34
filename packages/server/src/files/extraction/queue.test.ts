import { createMemoryAttachmentStorage } from '@satchel/storage/memory';
import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { getRequestText } from '../../../test/provider.ts';
import { createFaultFile, createTempPath, faultInjectionPlugins } from '../../../test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../../test/satchel.ts';
import { createCaller } from '../../../test/user.ts';

const options = {
  pluginsUrl: faultInjectionPlugins,
  limits: { firstAnswerMs: 1, maxExtractionAttempts: 2 },
};
const server = startSatchelForFile({ pluginsUrl: faultInjectionPlugins });

test('a start on the wrong store fails an extraction for a stated cause, and the next start resumes it', async () => {
  const first = await startSatchelForTest(options);
  const { headers, createChat } = await first.signUp();
  const [{ id: chatId, upload }, gate] = [await createChat(), createTempPath()];
  const id = await upload('slow', createFaultFile('read', { gate }));
  await first.satchel.close();
  writeFileSync(gate, '');
  async function restartServer(storage) {
    const restarted = await startSatchelForTest({
      ...options,
      db: first.db,
      origin: first.url,
      storage,
    });
    return { ...restarted, ...createCaller(restarted, headers) };
  }

  const wrong = await restartServer(createMemoryAttachmentStorage());
  await expect
    .poll(() => wrong.openChat(chatId).getAttachment(id))
    .toMatchObject({ complete: true, failure: expect.stringContaining('no longer in') });
  expect(await (await wrong.http('/api/health')).json()).toEqual({
    status: 'degraded',
    stalledExtractions: 1,
  });
  await wrong.satchel.close();

  const right = await restartServer(first.storage);
  await expect
    .poll(() => right.openChat(chatId).getAttachment(id))
    .toMatchObject({ complete: true, failure: null, sectionsRead: 2 });
  expect(await (await right.http('/api/health')).json()).toEqual({ status: 'ok' });
});

test('an unknown error is retried a bounded number of times, and then by the user', async () => {
  const { signUp, storage } = await startSatchelForTest(options);
  const user = await signUp();
  const chat = await user.createChat();
  const get = vi.spyOn(storage, 'get').mockRejectedValue(new Error('A fault.'));
  const attachmentId = await chat.upload('scan', createFaultFile('defer'));

  await expect
    .poll(() => chat.getAttachment(attachmentId))
    .toMatchObject({ complete: true, failure: expect.any(String) });
  expect(get).toHaveBeenCalledTimes(2);
  get.mockRestore();
  await user.trpc.attachments.readAgain.mutate({ chatId: chat.id, attachmentId });
  await expect
    .poll(() => chat.getAttachment(attachmentId))
    .toMatchObject({ complete: true, failure: null, deferredSectionCount: 0 });
});

test('an upload does not wait for deferred sections, a send does, and "send now" fixes the prompt', async () => {
  const [hurried, waiting] = [await server.user.createChat(), await server.user.createChat()];
  const gate = createTempPath();
  const content = createFaultFile('defer', { gate });
  const upload = await hurried.tryUpload('scan', content);
  await expect
    .poll(() => hurried.getAttachment(upload.id))
    .toMatchObject({ complete: false, sectionsRead: 2, deferredSectionCount: 1, leadingTokens: 0 });

  const early = await hurried.sendAndWait({ attachmentIds: [upload.id], sendNow: true });
  expect(getRequestText(early.request, 'user')).toMatch(/not been read yet[^]*A text layer/);
  const sending = waiting.sendAndWait({ attachmentIds: [await waiting.upload('scan', content)] });
  await waiting.get();
  writeFileSync(gate, '');
  expect(getRequestText((await sending).request, 'user')).toMatch(/A scanned page[^]*A text layer/);

  const later = await hurried.sendAndWait('Read on.', {
    tool: 'search_attachments',
    input: { query: 'scanned' },
  });
  expect(later.request.messages.slice(0, 2)).toEqual(early.request.messages);
  expect(getRequestText(later.request, 'tool')).toContain('A scanned page');
});

test('only a model without vision or a viewer gets the text of an image, labelled and recognized once', async () => {
  const chat = await server.user.createChat();
  const attachmentIds = [await chat.upload('screenshot', createFaultFile('image'))];
  expect(getRequestText((await chat.sendAndWait({ attachmentIds })).request)).not.toContain(
    'Words in the image',
  );

  const first = await chat.sendAndWait({ text: 'Blind.', model: 'mock/bare' });
  const second = await chat.sendAndWait({ text: 'Again.', model: 'mock/bare' });
  expect(getRequestText(first.request, 'user')).toMatch(/by OCR[^]*Words in the image/);
  expect(second.request.messages.slice(0, 2)).toEqual(first.request.messages.slice(0, 2));
});
