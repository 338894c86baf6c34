import { getRequestText } from '../../../packages/server/test/provider.ts';
import { createTextFile } from './files.ts';
import { expect, password, signUp, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

test('instructions, theme and language are kept, and refusals are translated', async ({
  chat,
  page,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/422/);
  await page.goto('/settings');
  await page.getByLabel('Custom instructions').fill('Answer in rhyme.');
  await chat.getButton('Save').click();
  await expect(page.getByRole('alert')).toHaveText('Saved');
  await page.getByLabel('Theme').selectOption('Dark');
  await expectAccessible(page);
  await page.goto('/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(27, 27, 26)');
  await chat.sendAndWait('Hello');
  expect(getRequestText(provider.requests[0], 'system')).toContain('Answer in rhyme.');

  await chat.pickFiles([createTextFile('blank.txt', '  \n')]);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Language').selectOption('Русский');
  await page.goBack();
  await expect(page.getByRole('listitem').getByText('Файл пуст.')).toBeVisible();
  await page.goto('/settings');
  await page.getByLabel('Язык').selectOption('中文');
  await expect(page.getByRole('heading', { name: '设置' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
});

test('a member makes a key, changes their password and deletes their account', async ({
  chat,
  page,
  account,
  request,
  expectedErrors,
}) => {
  expectedErrors.push(/400|401/);
  await page.goto('/settings/account');
  await page.getByLabel('Key name').fill('Laptop');
  await chat.getButton('Create key').click();
  const headers = { authorization: `Bearer ${await page.getByText(/^satchel_/).textContent()}` };
  const getStatus = async () => (await request.get('/api/trpc/chats.list', { headers })).status();
  expect(await getStatus()).toBe(200);
  await expectAccessible(page);
  await chat.getButton('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect.poll(getStatus).toBe(401);

  await page.getByLabel('Current password').fill('not the password');
  await page.getByLabel('New password').fill('another password');
  await chat.getButton('Change password').click();
  await expect(page.getByRole('alert')).toHaveText('The password is wrong.');
  await page.getByLabel('Current password').fill(password);
  await chat.getButton('Change password').click();
  await expect(page.getByRole('alert')).toHaveText('The password is changed');

  await chat.getButton(account.name).click();
  await chat.getButton('Sign out').click();
  await page.waitForURL('/sign-in');
  await page.getByLabel('Email').fill(account.email);
  await page.getByLabel('Password').fill('another password');
  await chat.getButton('Sign in').click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Account' }).click();
  await page.getByLabel('Password', { exact: true }).fill('another password');
  await chat.getButton('Delete account').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/sign-in');
});

test('chats are exported with their files, and imported by another user', async ({
  chat,
  page,
  context,
  app,
  expectedErrors,
}) => {
  expectedErrors.push(/415/);
  await chat.attach(createTextFile('packed.txt', 'It travels.'));
  await chat.sendAndWait('Moving house');
  await page.goto('/settings/data');
  await expect(page.getByText('11 bytes of 10 GB used')).toBeVisible();
  const download = await chat.download(page.getByRole('link', { name: 'Export all chats' }));
  const archive = await download.path();

  await context.clearCookies();
  await signUp(context, app.url);
  await page.reload();
  await chat.pickFiles([createTextFile('other.json', '{}')], chat.getButton('Choose an export'));
  await expect(page.getByRole('alert')).toContainText('No chats were found');
  await chat.pickFiles(archive, chat.getButton('Choose an export'));
  await expect(page.getByRole('main')).toContainText('Imported 1 chat and 1 file.');
  await expect(page.getByText('11 bytes of 10 GB used')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Moving house' }).click();
  await expect(chat.messages).toContainText('packed.txt');
});
