import { getRequestText } from '../../../packages/server/test/provider.ts';
import { expectAccessible } from './accessibility.ts';
import { createChatPage } from './chat-page.ts';
import { createTextFile } from './files.ts';
import { expect, signUp, test as base } from './fixtures.ts';

/** A second member in a browser of their own, who signs up before the test's user. */
const test = base.extend({
  member: async ({ browser, app }, use) => {
    const context = await browser.newContext({ baseURL: app.url });
    const { email } = await signUp(context, app.url, { name: 'Second' });
    const page = await context.newPage();
    await use({ email, page, chat: createChatPage(page) });
    await context.close();
  },
});

test('a chat is shared by link, continued and revoked', async ({
  member,
  chat,
  page,
  provider,
}) => {
  await chat.attach(createTextFile('lease.txt', 'The rent is 4,210 a month.'));
  await chat.sendAndWait('Read this');
  const [, id] = /<attachment id="(\S+)"/.exec(getRequestText(provider.requests.at(-1), 'user'));
  provider.script.push(`See [the lease](attachment:${id}#1 "rent is 4,210").`);
  await chat.sendAndWait('And the rent?');
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Options for/ })
    .click();
  await chat.getButton('Share').click();
  await chat.getButton('Create a link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expect(page.getByRole('dialog')).toContainText('lease.txt');
  await expectAccessible(page);

  await member.page.goto(link);
  await expect(member.chat.replies).toHaveCount(2);
  await expect(member.chat.getButton('Edit')).toHaveCount(0);
  await expectAccessible(member.page);
  await member.page.getByRole('button', { name: /the lease.*verified/i }).click();
  await expect(member.page.getByRole('region', { name: 'lease.txt' })).toContainText('a month');
  await member.chat.getButton('Continue as my own chat').click();
  await expect(member.chat.messages).toHaveCount(2);
  await member.chat.sendAndWait('My own question');

  await chat.getButton('Revoke').click();
  await expect(chat.getButton('Revoke')).toHaveCount(0);
  await member.page.goto(link);
  await expect(member.page.getByRole('alert')).toContainText('revoked');
});

test('a project is shared, used by another member and revoked', async ({
  member,
  chat,
  page,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/400/);
  await member.page.goto('/');
  await chat.getButton('New project').click();
  await page.getByLabel('Name').fill('Harbor lease');
  await chat.getButton('Save').click();
  await chat.pickFiles([createTextFile('deed.txt', 'Plot 19')], chat.getButton('Upload files'));
  await page.getByLabel('Email').fill('nobody@example.com');
  await chat.getButton('Share').click();
  await expect(page.getByRole('alert')).toContainText('No other member');
  await page.getByLabel('Email').fill(member.email);
  await chat.getButton('Share').click();

  const projectLink = member.page.getByRole('link', { name: 'Harbor lease' }).first();
  await projectLink.click();
  await expect(member.chat.getButton('Open deed.txt')).toBeVisible();
  await expect(member.chat.getButton('Upload files')).toHaveCount(0);
  await page.getByLabel('Role of Second').selectOption('Editor');
  await member.chat.pickFiles(
    [createTextFile('survey.txt', 'Two acres')],
    member.chat.getButton('Upload files'),
  );
  await expect(chat.getButton('Open survey.txt')).toBeVisible();
  await member.page.getByRole('main').getByRole('link', { name: 'New chat' }).click();
  await member.chat.sendAndWait('A private question');
  expect(getRequestText(provider.requests.at(-1))).toMatch(/Plot 19[^]*Two acres/);
  await expect(page.getByText('A private question')).toHaveCount(0);
  await expectAccessible(page);

  await projectLink.click();
  await expect(member.chat.getButton('Leave')).toBeVisible();
  await chat.getButton('Remove Second').click();
  await expect(member.page).toHaveURL(/\/chat$/);
  await expect(projectLink).toHaveCount(0);
});
