import { startMcpServer } from '../../../plugins/mcp/test/server.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { expect, signUp, test } from './fixtures.ts';

test.use(phone);

test('a tool server is added, turned on, and called after approval', async ({
  page,
  context,
  provider,
}) => {
  await using resources = new AsyncDisposableStack();
  const mcp = resources.adopt(await startMcpServer(), ({ close }) => close());
  const app = resources.adopt(await startApp({ models: provider.models }), ({ close }) => close());
  resources.defer(() => page.close());
  await signUp(context, app.url, { invitation: /http\S+#(\S+)/.exec(app.output)[1] });
  const chat = createChatPage(page);

  await page.goto(`${app.url}/settings/tools`);
  await page.getByLabel('Name').fill('Web');
  await page.getByLabel('Address').fill(mcp.url);
  await page.getByLabel('Bearer token').fill('token');
  await chat.getButton('Add a server').click();
  await expect(page.getByRole('main').getByRole('listitem')).toContainText('Web');
  await expectAccessible(page);

  await page.goto(app.url);
  await chat.getButton('Tools for this chat').click();
  await page.getByRole('checkbox', { name: 'Web' }).check();
  await expect(page.getByRole('button', { name: 'Tools for this chat 1' })).toBeVisible();
  await page.keyboard.press('Escape');

  provider.script.push({ tool: 'Web_search', input: { query: 'rent\u200b' } }, 'Found it.');
  await page.locator('textarea').fill('Search the web');
  await chat.getButton('Send').click();
  const request = page.getByRole('group', { name: /call search on Web/ });
  await expect(request).toContainText('"query": "rent\\u{200b}"');
  await page.reload();
  await expect(request).toBeVisible();
  await expectAccessible(page);
  expect(mcp.queries).toEqual([]);
  await chat.getButton('Allow for this chat').click();
  await expect(chat.replies).toContainText('Found it.');
  expect(mcp.queries).toEqual(['rent\u200b']);
});
