import { expectAccessible, expectKeyboardReachable } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { createPdfFile } from './files.ts';
import { expect, signUp, test } from './fixtures.ts';

const layouts = [
  { colorScheme: 'dark', viewport: { width: 390, height: 800 } },
  { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
];

let ownApp;
test.beforeAll(async ({ provider }) => void (ownApp = await startApp({ models: provider.models })));
test.afterAll(() => ownApp.close());

test('every screen passes axe, and Tab reaches its controls', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/404|no-such-page/);
  const chat = createChatPage(page);

  async function checkScreen(name) {
    await expect(page.getByText('Loading…')).toHaveCount(0);
    for (const { colorScheme, viewport } of layouts) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await test.step(`${name}, ${colorScheme}`, () => expectAccessible(page));
    }
    await test.step(name, () => expectKeyboardReachable(page));
  }

  async function checkPage(path) {
    await page.goto(ownApp.url + path);
    await expect(page.getByRole('heading').first()).toBeAttached();
    await checkScreen(path);
  }

  const [, invitation] = /http\S+#(\S+)/.exec(ownApp.output);
  for (const path of [
    '/sign-in',
    `/join#${invitation}`,
    '/reset-password#expired',
    '/no-such-page',
  ])
    await checkPage(path);
  await signUp(context, ownApp.url, { invitation });
  await checkPage('/welcome');
  await checkPage('/');
  await chat.attach(createPdfFile('lease.pdf', ['The rent is 900.']));
  await chat.sendAndWait('Read it');
  await checkScreen('chat');
  await chat.getButton('Open lease.pdf').click();
  await expect(page.getByText('The rent is 900.')).toBeVisible();
  await checkScreen('panel');
  const snapshot = await page.request.post(`${ownApp.url}/api/trpc/snapshots.create`, {
    data: { chatId: new URL(page.url()).pathname.split('/').at(-1) },
    headers: { origin: ownApp.url },
  });
  await checkPage(`/shared/${(await snapshot.json()).result.data.id}`);

  for (const tab of ['', '/models', '/tools', '/members', '/usage', '/account', '/data'])
    await checkPage(`/settings${tab}`);
  await checkPage('/files');
  await page.keyboard.press('Control+k');
  await checkScreen('search');
  await page.keyboard.press('Escape');
  await chat.getButton('New project').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Lease');
  await expectKeyboardReachable(page);
  await page.getByRole('dialog').getByLabel('Name').press('Enter');
  await expect(page).toHaveURL(/project/);
  await checkScreen('project');
});
