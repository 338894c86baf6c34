import { getRequestText } from '../../../packages/server/test/provider.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { createChatPage } from './chat-page.ts';
import { createTextFile } from './files.ts';
import { createGate, expect, test } from './fixtures.ts';

test.use(phone);

test('a reload keeps the model, the order of files and their options', async ({
  chat,
  page,
  provider,
}) => {
  await chat.chooseModel('blind');
  const gate = createGate();
  await page.route('**/attachments', (route) => gate.then(() => route.continue()), { times: 1 });
  const long = Array.from({ length: 4000 }, (_, line) => `This is line ${line} of the log.`);
  await chat.pickFiles([createTextFile('first.log', long.join('\n'))]);
  await expect(page.getByRole('progressbar')).toBeAttached();
  await chat.attach(createTextFile('second.txt', 'Private.'));
  gate.open();
  await chat.getButton('Send it whole').click();
  await page.reload();

  await expect(chat.getButton('Model: blind')).toBeVisible();
  await expect(chat.chips).toHaveText([/first.log/, /second.txt/]);
  await chat.getButton('Send').click();
  await expect(chat.replies).toContainText('Done.');
  expect(provider.requests[0].model).toBe('blind');
  expect(getRequestText(provider.requests[0])).toMatch(/line 3999[^]*Private/);
});

test('text typed just before a reload is kept, even if its save is lost', async ({
  chat,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const writes = /chats\.(create|saveDraft)/;
  async function typeDraftAndReload(text) {
    await page.route(writes, (route) => route.abort());
    await chat.box.fill(text);
    await page.reload();
    await expect(chat.box).toHaveValue(text);
    await page.unroute(writes);
  }
  await typeDraftAndReload('In a new chat');
  await chat.getButton('Send').click();
  await expect(chat.replies).toContainText('Done.');
  await typeDraftAndReload('In an existing chat');
  expect(await page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain('drafts');
});

test('an edit is its own draft in every tab, and asks before it is discarded', async ({
  chat,
  page,
  context,
}) => {
  await chat.box.fill('Original');
  await chat.getButton('Send').click();
  await expect(chat.replies).toHaveAttribute('aria-busy', 'false');
  await chat.box.fill('Unrelated');
  await chat.getButton('Edit').click();
  await chat.attach(createTextFile('for-the-edit.txt', 'Only here.'));
  const saved = page.waitForResponse((response) =>
    response.request().postData()?.includes('Edited'),
  );
  await chat.messages.getByRole('textbox').fill('Edited');
  await saved;

  await page.reload();
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  const otherChat = createChatPage(otherPage);
  for (const { messages, chips, box } of [chat, otherChat]) {
    await expect(messages.getByRole('textbox')).toHaveValue('Edited');
    await expect(messages).toContainText('for-the-edit.txt');
    await expect(chips).toHaveCount(1);
    await expect(box).toHaveValue('Unrelated');
  }

  await chat.messages.getByRole('textbox').press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Discard this edit?');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(chat.messages.getByRole('textbox')).toHaveValue('Edited');
  await chat.getButton('Cancel').click();
  await chat.getButton('Discard').click();
  for (const { messages, chips } of [chat, otherChat]) {
    await expect(messages).toHaveText('Original');
    await expect(chips).toHaveCount(0);
  }
});
