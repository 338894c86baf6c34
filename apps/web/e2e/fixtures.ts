import { test as base, expect } from '@playwright/test';
import { randomInt, randomUUID } from 'node:crypto';
import { startProvider } from '../../../packages/server/test/provider.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';

export { expect };
export const password = 'a long enough password';

export async function signUp(context, url, fields = {}) {
  const account = { name: 'Tester', email: `${randomUUID()}@example.com`, password, ...fields };
  // The sign-up rate limit is for each client address, and the suite exceeds it.
  const headers = { origin: url, 'x-forwarded-for': `10.0.${randomInt(256)}.${randomInt(256)}` };
  const options = { data: account, headers };
  await expect(await context.request.post(`${url}/api/auth/sign-up/email`, options)).toBeOK();
  return account;
}

/** All tests share one app and one mock provider. Each test signs up a new user. */
export const test = base.extend({
  provider: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const provider = await startProvider();
      await use(provider);
      provider.close();
    },
    { scope: 'worker' },
  ],

  app: [
    async ({ provider }, use) => {
      const app = await startApp({
        models: provider.models,
        SATCHEL_SIGNUP: 'open',
        SATCHEL_PROXY_HOPS: '1',
      });
      await use(app);
      await app.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ app }, use) => use(app.url),

  /** A console error fails the test unless it matches a pattern in `expectedErrors`. */
  expectedErrors: [
    async ({ context }, use) => {
      const [errors, patterns] = [[], []];
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('console', (message) => {
        const isError = message.type() === 'error' || message.text().includes('svelte.dev/e/');
        if (isError) errors.push(`${message.text()} ${message.location().url}`);
      });
      await use(patterns);
      expect(errors.filter((error) => !patterns.some((pattern) => pattern.test(error)))).toEqual(
        [],
      );
    },
    { auto: true },
  ],

  account: async ({ context, app }, use) => use(await signUp(context, app.url)),

  chat: async ({ page, provider, account }, use) => {
    provider.script.length = provider.requests.length = 0;
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toContainText(account.name);
    await use(createChatPage(page));
  },
});

/** Creates a promise that blocks a mock provider step or a route until `open` is called. */
export function createGate() {
  const { promise, resolve } = Promise.withResolvers();
  return Object.assign(promise, { open: () => resolve() });
}
