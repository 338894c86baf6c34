import { languages, loadLabels } from '@satchel/client/labels';
import { mkdtempDisposableSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { startApp } from './app.ts';
import { createTextFile } from './files.ts';
import { test as base, expect } from './fixtures.ts';

let flagDirectory;
const setFlag = (name) => writeFileSync(join(flagDirectory, name), '');
const clearFlag = (name) => rmSync(join(flagDirectory, name));
const scanFile = createTextFile('letter.scan', 'SCAN');

const test = base.extend({
  app: [
    async ({ provider }, use) => {
      const directory = mkdtempDisposableSync(join(tmpdir(), 'satchel-flags-'));
      flagDirectory = directory.path;
      const app = await startApp({
        models: provider.models,
        SATCHEL_SIGNUP: 'open',
        SCAN_FLAG_DIRECTORY: flagDirectory,
        NODE_OPTIONS: `--import=${new URL('./register-scan-plugins.ts', import.meta.url)}`,
      });
      await use(app);
      await app.close().finally(directory.remove);
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});
test.use(phone);

test('a send waits for scanned pages with progress, until "Send now"', async ({
  chat,
  page,
  provider,
}) => {
  for (const name of ['block-2', 'block-3']) setFlag(name);
  await chat.attach(scanFile);
  await chat.getButton('Send').click();
  const notice = page.getByText('A file is still being read');
  await expect(notice).toContainText('Scanned pages left: 2');
  await expectAccessible(page);
  clearFlag('block-2');
  await expect(notice).toContainText('Scanned pages left: 1');
  expect(provider.requests).toEqual([]);

  await chat.getButton('Send now').click();
  await expect(chat.replies).toContainText('Done.');
  expect(getRequestText(provider.requests[0])).toContain('Scanned page 2.');
  expect(getRequestText(provider.requests[0])).not.toContain('Scanned page 3.');

  await chat.getButton('Open letter.scan').click();
  await chat.getButton('What the model sees').click();
  await expect(page.getByRole('definition')).toHaveText([/tokens · 2 pages$/, '1 page']);
  clearFlag('block-3');
});

test('progress reloads one attachment, not the chat or the chat list', async ({ chat, page }) => {
  setFlag('block-2');
  await chat.attach(scanFile);
  await expect(chat.chips).toContainText('Scanned pages left: 2');
  // Waits 1 s for the reloads triggered by the upload to complete.
  await page.waitForTimeout(1000);
  const procedures = [];
  page.on('request', (request) =>
    procedures.push(new URL(request.url()).pathname.split('/').at(-1)),
  );
  clearFlag('block-2');
  await expect(chat.chips).toContainText('3 pages');
  expect(procedures).toContain('attachments.get');
  expect(procedures.filter((name) => name.startsWith('chats.'))).toEqual([]);
});

test('a failed extraction can be retried', async ({ chat, page, provider }) => {
  setFlag('fail');
  await chat.attach(scanFile);
  await expect(page.getByText('The scanner is jammed.')).toBeVisible();
  await expectAccessible(page);
  clearFlag('fail');
  await chat.getButton('Try again').click();
  await expect(page.getByText('The scanner is jammed.')).toBeHidden();
  await chat.getButton('Send').click();
  await expect(chat.replies).toContainText('Done.');
  expect(getRequestText(provider.requests[0])).toContain('Scanned page 3.');
});

for (const language of Object.keys(languages)) {
  test(`a text file can be read again in another encoding (${language})`, async ({
    chat,
    page,
  }) => {
    const { files } = await loadLabels(language);
    const buffer = Buffer.from('Caf\xe9 cr\xe8me', 'latin1');
    await chat.attach({ ...scanFile, name: 'menu.txt', buffer });
    await page.evaluate((language) => localStorage.setItem('language', language), language);
    await page.reload();
    await chat.getButton(files.open('menu.txt')).click();
    await page.getByLabel(files.readAgainAs).selectOption('windows-1251');
    await expect(page.getByRole('dialog')).toContainText('Cafй crиme');
    await expectAccessible(page);
  });
}

test('a sent file offers "Read again" once its plugin has improved', async ({
  chat,
  page,
  app,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_|503/);
  await chat.attach(scanFile);
  await chat.getButton('Send').click();
  await expect(chat.replies).toHaveAttribute('aria-busy', 'false');
  await app.stop();
  setFlag('upgraded');
  await app.start();

  await expect(chat.getButton('Read letter.scan again')).toBeVisible();
  await chat.getButton('Open letter.scan').click();
  await expect(page.getByRole('dialog')).toContainText('read by version 1');
  await expectAccessible(page);
  await chat.getButton('Read again').click();
  await expect(page.getByRole('dialog')).toContainText('read by version 2');
  await chat.getButton('Close').click();
  await expect(chat.getButton('Read letter.scan again')).toBeHidden();
  await chat.box.fill('And now?');
  await chat.getButton('Send').click();
  await expect(chat.replies).toHaveCount(2);
  await expect(chat.replies.last()).toContainText('Done.');
  expect(getRequestText(provider.requests[1])).toContain('read by version 2');
});
