import { expect } from 'vitest';
import { createComposer, isUploadPending } from '../src/composer/index.ts';

export const createTextFile = (name, text = `The text of ${name}.`) => new File([text], name);

/** Creates a composer with helper methods for tests. */
export async function createTestComposer(client, options = {}) {
  const settings = await client.attachments.settings.query();
  const model = { id: 'mock/seeing', vision: true };
  const composer = createComposer({ client, settings, model, ...options });
  const waitForUploads = () =>
    expect.poll(() => composer.state.files.some(isUploadPending)).toBe(false);
  return Object.assign(composer, {
    waitForUploads,
    attach: (...files) => waitForUploads(composer.addFiles(files)),
    /** Each file's name with its status, or with the reason that it failed. */
    listFiles: () =>
      composer.state.files.map(({ name, status, error }) => `${name} ${error?.reason ?? status}`),
    getStoredChat: () => client.chats.get.query({ chatId: composer.state.chatId }),
  });
}
