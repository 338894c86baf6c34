import { pendingForever } from '../../../packages/server/test/provider.ts';
import { createChatPage } from './chat-page.ts';
import { createTextFile } from './files.ts';
import { expect, createGate, password, test } from './fixtures.ts';

test('ten tabs receive one reply over one stream, which outlives its tab', async ({
  chat,
  page,
  context,
  provider,
}) => {
  const [middle, end] = [createGate(), createGate()];
  provider.script.push(['One', middle, ' two', end, ' three']);
  await chat.send('Count');
  const streams = [];
  context.on('request', (request) => request.url().endsWith('/events') && streams.push(request));
  const tabs = [];
  while (tabs.length < 9) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(page.url());
    await expect(createChatPage(tabs.at(-1)).replies).toHaveText('One');
  }
  const [first, last] = [createChatPage(tabs[0]), createChatPage(tabs[8])];
  middle.open();
  await expect(last.replies).toHaveText('One two');
  expect(streams).toHaveLength(0);

  await page.close();
  end.open();
  for (const tab of tabs) await expect(createChatPage(tab).replies).toContainText('One two three');
  await last.attach(createTextFile('shared.txt', 'Seen everywhere.'));
  await expect(first.chips).toContainText('shared.txt');
  expect(streams).toHaveLength(1);
});

test('a lost connection is shown, keeps the draft, and recovers', async ({
  chat,
  page,
  app,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_|503/);
  await chat.sendAndWait('Before');
  await app.stop();
  try {
    await expect(page.getByText('Connection lost')).toBeVisible();
    await chat.box.fill('After');
    await chat.box.press('Enter');
    await expect(page.getByRole('alert')).toContainText('cannot be reached');
  } finally {
    await app.start();
  }
  await expect(page.getByText('Connection lost')).toBeHidden();
  await chat.box.press('Enter');
  await expect(chat.messages).toHaveText(['Before', 'After']);
  await expect(chat.replies.last()).toContainText('Done.');
});

test('it works without the APIs that need a secure context', async ({
  chat,
  page,
  context,
  provider,
}) => {
  await context.addInitScript(() => {
    delete Navigator.prototype.locks;
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await page.reload();
  provider.script.push('Copied by command');
  await chat.attach(createTextFile('notes.txt', 'Plain.'));
  await chat.sendAndWait('Hello');
  await chat.replies.getByRole('button', { name: 'Copy' }).click();
  await chat.box.press('ControlOrMeta+v');
  await expect(chat.box).toHaveValue('Copied by command');
});

test('a password change sends other browsers to the sign-in page, but not this one', async ({
  chat,
  page,
  browser,
  app,
  account,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  await chat.sendAndWait('Before');
  const otherContext = await browser.newContext();
  const credentials = { data: account, headers: { origin: app.url } };
  await otherContext.request.post(`${app.url}/api/auth/sign-in/email`, credentials);
  const otherPage = await otherContext.newPage();
  await otherPage.goto(page.url());
  await expect(createChatPage(otherPage).replies).toContainText('Done.');

  const resubscribed = page.waitForResponse('**/events');
  await page.request.post('/api/auth/change-password', {
    data: { currentPassword: password, newPassword: `${password}!`, revokeOtherSessions: true },
    headers: { origin: app.url },
  });
  await expect(otherPage).toHaveURL(/\/sign-in$/);
  await resubscribed;
  await chat.sendAndWait('After');
  await expect(chat.messages).toHaveText(['Before', 'After']);
  await otherContext.close();
});

test('a reply ended by a crash keeps its text, and says that the server was interrupted', async ({
  chat,
  page,
  app,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_|503/);
  provider.script.push(['Written before the crash.', pendingForever]);
  await chat.send('Go on');
  await expect(chat.replies).toContainText('Written before the crash.');
  // A crash may lose the text of the last two seconds.
  await page.waitForTimeout(2500);
  await app.stop('SIGKILL');
  await app.start();
  await expect(chat.replies).toContainText(/Written before the crash.*server was interrupted/s);
});
