import { readFileSync } from 'node:fs';
import { getRequestImages, getRequestText } from '../../../packages/server/test/provider.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { createPdfFile, createImageFile, createTextFile } from './files.ts';
import { expect, createGate, password, test } from './fixtures.ts';
import { expectAccessible, phone } from './accessibility.ts';

test.describe.configure({ mode: 'serial' });

let freshApp;
test.beforeAll(async () => void (freshApp = await startApp()));
test.afterAll(() => freshApp.close());

async function acceptInvitation(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(`${name}@example.com`);
  await page.getByLabel('Password').fill(password);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create account' }).click();
}

async function signIn(page, path, name) {
  await page.goto(freshApp.url + path);
  await page.getByLabel('Email').fill(`${name}@example.com`);
  await page.getByLabel('Password').fill(password);
  await page.getByLabel('Password').press('Enter');
}

test('the owner connects a model, and asks about a photo, a PDF and a text file', async ({
  page,
  provider,
}) => {
  const chat = createChatPage(page);
  await acceptInvitation(page, /http\S+#\S+/.exec(freshApp.output)[0], 'owner');
  await page.getByRole('link', { name: 'Skip for now' }).click();
  await chat.sendAndWait('Is anyone there?');
  await expect(chat.replies).toContainText('I am not a language model');
  // The only account has nobody to share with.
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Options for/ })
    .click();
  await expect(chat.getButton('Rename')).toBeVisible();
  await expect(chat.getButton('Share')).toHaveCount(0);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'New chat' }).click();
  await page.getByRole('link', { name: 'Connect a model' }).click();
  await page.getByRole('button', { name: /compatible/ }).click();
  await page.getByLabel('Address').fill(provider.baseUrl);
  await chat.getButton('Test').click();
  await expect(page.getByText('It works, and offers 1 model.')).toBeVisible();
  await expectAccessible(page);
  await chat.getButton('Connect').click();
  await expect(page.getByRole('link', { name: 'Start chatting' })).toBeVisible();

  await page.goto(`${freshApp.url}/settings/models`);
  await page.getByLabel('Sees images').check();
  await page.getByLabel('Viewer model').selectOption({ index: 1 });
  await expect(page.getByRole('log')).toContainText('Saved');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'New chat' }).click();
  const notes = createTextFile('notes.txt', 'The keys are under the mat.');
  await chat.attach(
    await createImageFile('photo.jpg'),
    createPdfFile('lease.pdf', ['The rent is 900.']),
    notes,
  );
  const gate = createGate();
  provider.script.push(['I have ', gate, '**three** files.']);
  await chat.getButton('Send').click();
  await expect(chat.replies).toHaveText('I have');
  gate.open();
  await expect(chat.replies.locator('strong')).toHaveText('three');
  expect(getRequestText(provider.requests.at(-1))).toMatch(/The rent is 900\.[^]*under the mat/);
  expect(getRequestImages(provider.requests.at(-1))).toHaveLength(1);

  await page.reload();
  await expect(chat.replies).toContainText('I have three files.');
  await expect(chat.getButton('Open photo.jpg').locator('img')).toHaveJSProperty(
    'naturalWidth',
    640,
  );
  const download = await chat.download(page.getByRole('link', { name: 'Download notes.txt' }));
  expect(download.suggestedFilename()).toBe('notes.txt');
  expect(readFileSync(await download.path())).toEqual(notes.buffer);
});

test('an invitation admits one user, until the owner removes them', async ({ page, browser }) => {
  await signIn(page, '/settings/members', 'owner');
  await page.getByRole('link', { name: 'Members' }).waitFor();
  await page.setViewportSize(phone.viewport);
  await expect(page.getByRole('link', { name: 'Data' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Create a link' }).click();
  await expect(page.getByText(/\/join#/)).toBeVisible();
  await page.getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText(/\/join#/)).toBeHidden();

  await page.getByLabel('Who is it for?').fill('A guest');
  await page.getByRole('button', { name: 'Create a link' }).click();
  const link = await page.getByText(/\/join#/).textContent();
  await expectAccessible(page);

  const guest = await (await browser.newContext()).newPage();
  await acceptInvitation(guest, link, 'guest');
  await guest.getByRole('link', { name: 'Settings' }).click();
  await expect(guest.getByRole('navigation', { name: 'Settings' }).getByRole('link')).toHaveText([
    'General',
    'Account',
    'Data',
  ]);
  await guest.goto(link);
  await expect(guest.getByText('This invitation has been used')).toBeVisible();

  await page.reload();
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Options for/ })
    .click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('guest@example.com')).toBeHidden();
  await signIn(guest, '/', 'guest');
  await expect(guest.getByRole('alert')).toHaveText('The email or the password is wrong.');
  await expectAccessible(guest);
  await guest.context().close();
});
