import { createClaudeChat } from '../../../packages/server/test/transfer.ts';
import { expectAccessible } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { createTextFile } from './files.ts';
import { expect, password, signUp, test } from './fixtures.ts';

test.describe.configure({ mode: 'serial' });
test.use({ viewport: { width: 375, height: 740 } });

const ownerEmail = 'owner@example.com';
let freshApp;
test.beforeAll(async () => void (freshApp = await startApp()));
test.afterAll(() => freshApp.close());

async function openAsOwner(page, path) {
  const { url } = freshApp;
  const options = { data: { email: ownerEmail, password }, headers: { origin: url } };
  await expect(await page.request.post(`${url}/api/auth/sign-in/email`, options)).toBeOK();
  await page.goto(url + path);
}

const callAsOwner = async (page, procedure, data) =>
  expect(
    await page.request.post(`${freshApp.url}/api/trpc/models.${procedure}`, {
      data,
      headers: { origin: freshApp.url },
    }),
  ).toBeOK();

test('the welcome page finds out what a model can do, and makes it the viewer', async ({
  page,
  context,
  provider,
}) => {
  const { getButton } = createChatPage(page);
  const [, invitation] = /http\S+#(\S+)/.exec(freshApp.output);
  await signUp(context, freshApp.url, { email: ownerEmail, invitation });
  await page.goto(`${freshApp.url}/welcome`);
  await page.getByRole('button', { name: /compatible/ }).click();
  await page.getByLabel('Address').fill(provider.baseUrl);
  await page.getByLabel('Models to offer').fill('lsited');
  await getButton('Connect').click();
  await expect(page.getByRole('alert')).toContainText('does not list lsited');
  await page.getByLabel('Models to offer').fill('listed');
  await getButton('Connect').click();

  await expect(page.getByText('No model is known to see images.')).toBeVisible();
  provider.script.splice(0, Infinity, { tool: 'get_code', input: { door: 7 } }, 'Yellow and green');
  await getButton('Test').click();
  await expect(page.getByText('In the test it saw an image, and used a tool.')).toBeVisible();
  await expect(page.getByLabel('Sees images')).toBeChecked();
  await page.getByLabel('Viewer model').selectOption({ index: 1 });
  await expect(page.getByRole('log')).toContainText('Saved');
  await expectAccessible(page);
});

test('the fields of a model show what the server has', async ({ page, expectedErrors }) => {
  expectedErrors.push(/updateModel|setRoles/);
  await openAsOwner(page, '/settings/models');
  const [contextField, toolsBox] = ['Context window', 'Uses tools'].map((name) =>
    page.getByLabel(name),
  );
  await page.getByText('1 model').click();
  await contextField.fill('50000');
  await toolsBox.uncheck();
  await page.getByLabel('Sees images').uncheck();
  await expect(page.getByLabel('Viewer model').locator(':checked')).toContainText('Unavailable');
  await page.reload();
  await page.getByText('1 model').click();
  await expect(contextField).toHaveValue('50000');
  await expect(toolsBox).not.toBeChecked();

  await contextField.fill('99999999999');
  await contextField.blur();
  await expect(page.getByRole('alert')).toContainText('from 1,024 to 20,000,000');
  await expect(contextField).toHaveValue('50000');

  await page.route(/updateModel|setRoles/, (route) => route.abort());
  await toolsBox.click();
  await expect(page.getByRole('alert')).not.toContainText('from 1,024');
  await expect(toolsBox).not.toBeChecked();
  await page.getByLabel('Title model').selectOption({ index: 1 });
  await expect(page.getByLabel('Title model')).toHaveValue('');
});

test('a reply has a reasoning effort, its token counts and the notice of a refit', async ({
  page,
  provider,
}) => {
  const chat = createChatPage(page);
  await openAsOwner(page, '/');
  const facts = { tools: true, reasoningEfforts: ['low', 'high'] };
  await callAsOwner(page, 'updateModel', { id: 'openai-compatible/listed', facts });
  await page.reload();
  await chat.getButton('Reasoning effort: Default').click();
  await chat.getButton('High').click();
  await page.reload();
  provider.script.push({ status: 400, message: 'listed does not support tools' });
  await chat.sendAndWait('Hello');

  await expect(chat.replies).toContainText('The provider takes no tools for this model');
  await expect(page.getByText('12 tokens in (8 cached), 3 out')).toBeVisible();
  expect(provider.requests.at(-1).reasoning_effort).toBe('high');
  await expectAccessible(page);
});

test('an import reports what it left out, and what it added before a cancel', async ({ page }) => {
  const chat = createChatPage(page);
  const importChats = (chats) =>
    chat.pickFiles(
      [createTextFile('chats.json', JSON.stringify(chats))],
      chat.getButton('Choose an export'),
    );
  await openAsOwner(page, '/settings/data');
  await importChats([createClaudeChat('Odd', 'Hi', { text: 'Hello', content: [{ type: 'new' }] })]);
  await expect(page.getByText('Content of other kinds: 1')).toBeVisible();

  await importChats(Array.from({ length: 5000 }, (_, index) => createClaudeChat(`${index}`, 'Hi')));
  await expect(page.getByText(/[1-9]\d* chats/)).toBeVisible();
  await chat.getButton('Cancel').click();
  await expect(page.getByText(/cancelled after adding [1-9]\d* chats/)).toBeVisible();
});
