import { startIdentityProvider } from '../../../packages/server/test/identity-provider.ts';
import { findFreePort } from '../test/server-process.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { expect, signUp, test } from './fixtures.ts';

test.use({ ...phone, baseURL: undefined });

test('a member is limited, resets their password, connects single sign-on and is suspended', async ({
  browser,
  context,
  page,
  provider,
}) => {
  await using resources = new AsyncDisposableStack();
  const adoptResource = (resource) => resources.adopt(resource, () => resource.close());
  const port = findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const email = 'member@example.com';
  const { settings: oidc } = adoptResource(await startIdentityProvider(url, { member: { email } }));
  const app = adoptResource(
    await startApp({
      models: provider.models,
      PORT: port,
      SATCHEL_SIGNUP: 'open',
      SATCHEL_OIDC_ISSUER: oidc.issuer,
      SATCHEL_OIDC_CLIENT_ID: oidc.clientId,
      SATCHEL_OIDC_CLIENT_SECRET: oidc.clientSecret,
    }),
  );
  const memberPage = await adoptResource(await browser.newContext(phone)).newPage();
  adoptResource(page);
  const [owner, member] = [createChatPage(page), createChatPage(memberPage)];
  const dialog = page.getByRole('dialog');
  async function chooseAction(name) {
    await owner.getButton('Options for Member').click();
    await owner.getButton(name).click();
  }

  await signUp(context, url, { invitation: /http\S+#(\S+)/.exec(app.output)[1] });
  await page.goto(`${url}/settings/members`);
  await expect(page.getByRole('link', { name: 'Members' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Usage' })).toHaveCount(0);
  await signUp(memberPage.context(), url, { name: 'Member', email });
  await page.reload();

  await chooseAction('Models and budget');
  await page.getByLabel('Tokens a month').fill('10');
  await page.getByLabel('Allow every model').uncheck();
  await page.getByLabel('mock/blind').check();
  await expectAccessible(page);
  await owner.getButton('Save').click();
  await expect(page.getByText('Limited')).toBeVisible();
  await memberPage.goto(url);
  await memberPage.locator('textarea').fill('One');
  await member.getButton('Send').click();
  await expect(member.replies).toContainText('Done.');
  await expect(member.getButton('Stop')).toHaveCount(0);
  await memberPage.locator('textarea').fill('Two');
  await member.getButton('Send').click();
  await expect(memberPage.getByRole('alert')).toContainText('monthly budget of 10 tokens');
  await expect(memberPage.locator('textarea')).toHaveValue('Two');

  await page.getByRole('link', { name: 'Usage' }).click();
  await expect(page.getByRole('row', { name: 'Member mock/blind 12 3' })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Group by').selectOption('Model');
  await expect(page.getByRole('row', { name: 'mock/blind 12 3', exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Members' }).click();
  await chooseAction('Reset password');
  await dialog.getByRole('button', { name: 'Reset password' }).click();
  await memberPage.goto(await dialog.locator('code').innerText());
  await owner.getButton('Close').click();
  await memberPage.getByLabel('New password').fill('a new password');
  await expectAccessible(memberPage);
  await member.getButton('Change password').click();
  await expect(memberPage.getByRole('dialog')).toContainText(/Issued by[^]*Used/);
  await expectAccessible(memberPage);
  await member.getButton('Close').click();

  await memberPage.goto(`${url}/settings/account`);
  await expect(memberPage.getByRole('main')).toContainText(/15 of 10 tokens[^]*Issued by/);
  await member.getButton('Continue with single sign-on').click();
  await memberPage.getByLabel('Login').fill('member');
  await member.getButton('Continue').click();
  await expect(memberPage.getByText('signs in through your identity provider')).toBeVisible();
  await expectAccessible(memberPage);

  await chooseAction('Suspend');
  await dialog.getByRole('button', { name: 'Suspend' }).click();
  await expect(memberPage).toHaveURL(/sign-in/);
  await memberPage.getByText('Forgot your password?').click();
  await expect(memberPage.getByText('Ask an administrator for a reset link')).toBeVisible();
  await member.getButton('Continue with single sign-on').click();
  await expect(memberPage.getByRole('alert')).toContainText('suspended');
  await expectAccessible(memberPage);
  await expectAccessible(page);
  await chooseAction('Restore');
  await expect(page.getByText('Suspended')).toHaveCount(0);
  await member.getButton('Continue with single sign-on').click();
  await expect(memberPage.getByRole('heading', { level: 1 })).toContainText('Member');
});
