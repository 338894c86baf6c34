import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request as sendRequest } from 'node:http';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTempPostgres, postgresUrl } from '../../../packages/server/test/database.ts';
import { startIdentityProvider } from '../../../packages/server/test/identity-provider.ts';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { startMcpServer } from '../../../plugins/mcp/test/server.ts';
import { expectAccessible } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';

test.skip(!postgresUrl, 'Two servers need PostgreSQL: set TEST_DATABASE_URL.');
test.use({ baseURL: undefined });

/**
 * Starts a proxy that sends requests to `targetUrls` in turn. Single sign-on always starts on the
 * first server and returns to the second.
 */
async function startLoadBalancer() {
  const targetUrls = [];
  let requestCount = 0;
  const http = createServer((request, response) => {
    const { url, method, headers } = request;
    const index = url.includes('/api/auth/')
      ? Number(url.includes('/callback/'))
      : requestCount++ % 2;
    const upstream = sendRequest(targetUrls[index] + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(upstream.on('error', () => response.destroy()));
    response.on('close', () => upstream.destroy());
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return {
    targetUrls,
    url: `http://127.0.0.1:${http.address().port}`,
    close: () => http.close().closeAllConnections(),
  };
}

async function signInAs(page, login) {
  await page.getByRole('button', { name: 'Continue with Example ID' }).click();
  await page.getByLabel('Login').fill(login);
  await page.getByRole('button', { name: 'Continue' }).click();
}

test('a team uses OIDC, sharing and MCP on two servers (needs TEST_DATABASE_URL)', async ({
  browser,
  page,
  provider,
}) => {
  await using resources = new AsyncDisposableStack();
  const adoptResource = (resource) => resources.adopt(resource, () => resource.close());
  const database = resources.adopt(await createTempPostgres(), ({ drop }) => drop());
  const dataDirectory = resources.adopt(mkdtempSync(join(tmpdir(), 'satchel-team-')), (path) =>
    rmSync(path, { recursive: true }),
  );
  const mcp = adoptResource(await startMcpServer());
  const { url, targetUrls } = adoptResource(await startLoadBalancer());
  const { settings: oidc } = adoptResource(
    await startIdentityProvider(url, {
      owner: { name: 'Owner', email: 'owner@example.com' },
      member: { name: 'Member', email: 'member@example.com' },
      outsider: { name: 'Outsider', email: 'outsider@example.org' },
    }),
  );
  const settings = {
    models: provider.models,
    ORIGIN: url,
    DATABASE_URL: database.url,
    SATCHEL_DATA_DIR: dataDirectory,
    SATCHEL_SECRET: 'a secret that is only used in these tests',
    SATCHEL_PASSWORDS: 'off',
    SATCHEL_OIDC_ISSUER: oidc.issuer,
    SATCHEL_OIDC_CLIENT_ID: oidc.clientId,
    SATCHEL_OIDC_CLIENT_SECRET: oidc.clientSecret,
    SATCHEL_OIDC_NAME: 'Example ID',
    SATCHEL_OIDC_DOMAINS: 'example.com',
  };
  const apps = [adoptResource(await startApp(settings)), adoptResource(await startApp(settings))];
  targetUrls.push(...apps.map((app) => app.url));
  const memberPage = await adoptResource(await browser.newContext()).newPage();
  adoptResource(page);
  const [owner, member] = [createChatPage(page), createChatPage(memberPage)];

  await test.step('sign in by OIDC', async () => {
    await page.goto(/http\S+#\S+/.exec(apps[0].output)[0]);
    await signInAs(page, 'owner');
    await expect(page).toHaveURL(`${url}/welcome`);

    await memberPage.goto(url);
    await signInAs(memberPage, 'outsider');
    await expect(memberPage.getByRole('alert')).toContainText('email domain has no access');
    await expect(memberPage.getByLabel('Password')).toHaveCount(0);
    await expectAccessible(memberPage);
    await memberPage.context().clearCookies();
    await signInAs(memberPage, 'member');
    await expect(memberPage.getByRole('heading', { level: 1 })).toContainText('Member');
  });

  const projectLink = memberPage.getByRole('link', { name: 'Harbor lease' }).first();
  await test.step('share a project, and use it as the member', async () => {
    await page.goto(url);
    await owner.getButton('New project').click();
    await page.getByLabel('Name').fill('Harbor lease');
    await owner.getButton('Save').click();
    await owner.pickFiles([createTextFile('deed.txt', 'Plot 19')], owner.getButton('Upload files'));
    await page.getByLabel('Email').fill('member@example.com');
    await owner.getButton('Share').click();

    await projectLink.click();
    await expect(member.getButton('Open deed.txt')).toBeVisible();
    await memberPage.getByRole('main').getByRole('link', { name: 'New chat' }).click();
    await member.sendAndWait('Which plot?');
    expect(getRequestText(provider.requests.at(-1))).toContain('Plot 19');
  });

  await test.step('revoke it', async () => {
    await owner.getButton('Remove Member').click();
    await expect(projectLink).toHaveCount(0);
    await member.sendAndWait('And now?');
    expect(getRequestText(provider.requests.at(-1))).not.toContain('Plot 19');
  });

  await test.step('add an MCP server as an administrator, and approve a call', async () => {
    await page.goto(`${url}/settings/members`);
    await owner.getButton('Options for Member').click();
    await owner.getButton('Make an administrator').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Make an administrator' }).click();
    await expect(page.getByText('Administrator', { exact: true })).toBeVisible();

    await memberPage.goto(`${url}/settings`);
    await memberPage.getByRole('link', { name: 'Tools' }).click();
    await memberPage.getByLabel('Name').fill('Web');
    await memberPage.getByLabel('Address').fill(mcp.url);
    await memberPage.getByLabel('Bearer token').fill('token');
    await member.getButton('Add a server').click();
    await expect(memberPage.getByRole('main').getByRole('listitem')).toContainText('Web');

    await memberPage.goto(url);
    await member.getButton('Tools for this chat').click();
    await memberPage.getByRole('checkbox', { name: 'Web' }).check();
    await expect(memberPage.getByRole('button', { name: 'Tools for this chat 1' })).toBeVisible();
    await memberPage.keyboard.press('Escape');
    provider.script.push({ tool: 'Web_search', input: { query: 'rent' } }, 'Found it.');
    await memberPage.locator('textarea').fill('Search the web');
    await member.getButton('Send').click();
    await expect(memberPage.getByRole('group', { name: /call search on Web/ })).toBeVisible();
    expect(mcp.queries).toEqual([]);
    await member.getButton('Allow for this chat').click();
    await expect(member.replies).toContainText('Found it.');
    expect(mcp.queries).toEqual(['rent']);
  });
});
