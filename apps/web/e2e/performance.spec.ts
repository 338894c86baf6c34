import { gzipSync } from 'node:zlib';
import { pendingForever } from '../../../packages/server/test/provider.ts';
import { expect, createGate, test } from './fixtures.ts';
import { importLongChat } from './long-chat.ts';

test('the chat page loads at most 150 KB of gzipped JavaScript', async ({ chat, page }) => {
  await chat.sendAndWait('Hello');
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.url()));
  await page.reload();
  await expect(chat.replies).toContainText('Done.');
  let bytes = 0;
  for (const url of new Set(scripts))
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  test.info().annotations.push({ type: 'gzipped bytes', description: String(bytes) });
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test('a long chat opens at its end, and keeps its scroll position while a reply streams', async ({
  chat,
  page,
  app,
  provider,
}) => {
  await page.goto(`/chat/${await importLongChat(page, app.url, 1000)}`);
  await expect(page.getByText('Question 998')).toBeInViewport();
  expect(await page.getByRole('article').count()).toBeLessThan(50);

  const more = createGate();
  provider.script.push([
    'Start.\n\n',
    more,
    'A paragraph.\n\n'.repeat(50),
    'The end.',
    pendingForever,
  ]);
  await chat.box.fill('One more');
  await chat.box.press('Enter');
  await expect(page.getByText('Start.')).toBeInViewport();
  const earlier = page.getByText('Question 940');
  await chat.replies.last().hover();
  await expect(async () => {
    await page.mouse.wheel(0, -2000);
    expect(await earlier.count()).toBe(1);
  }).toPass({ intervals: [50] });
  await earlier.scrollIntoViewIfNeeded();

  more.open();
  await expect(page.getByText('The end.')).toBeAttached();
  await expect(earlier).toBeInViewport();
  await chat.getButton('Go to the latest message').click();
  await expect(page.getByText('The end.')).toBeInViewport();
  await chat.getButton('Stop').click();
});
