import { rmSync } from 'node:fs';
import { glob } from 'node:fs/promises';
import { join } from 'node:path';
import {
  pendingForever,
  getRequestImages,
  getRequestText,
} from '../../../packages/server/test/provider.ts';
import { createImageFile, createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

test('files stay with their message through edits, regenerations and branches', async ({
  chat,
  page,
  provider,
}) => {
  provider.script.push('First answer', 'Second answer', 'Third answer');
  await chat.attach(createTextFile('kept.txt', 'Stays.'), createTextFile('dropped.txt', 'Goes.'));
  await chat.sendAndWait('Compare');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByLabel('Theme')).toBeVisible();
  await page.goBack();
  await chat.getButton('Regenerate').click();
  await expect(chat.replies).toContainText(/Second answer\s+2\/2/);

  await chat.getButton('Edit').click();
  await chat.getButton('Remove dropped.txt').click();
  await chat.attach(createTextFile('added.txt', 'Comes.'));
  await chat.messages.getByRole('textbox').fill('Compare again');
  await page.keyboard.press('Enter');
  await expect(chat.replies).toContainText('Third answer');
  await expect(chat.messages).toContainText(/kept.txt.*added.txt.*Compare again/s);
  await expect(chat.chips).toHaveCount(0);
  expect(getRequestText(provider.requests[2])).toMatch(/Stays\.[^]*Comes\./);
  expect(getRequestText(provider.requests[2])).not.toContain('Goes.');

  await chat.messages.getByRole('button', { name: 'Previous version' }).click();
  await expect(chat.messages).toContainText(/kept.txt.*dropped.txt/s);
  await chat.replies.getByRole('button', { name: 'Previous version' }).click();
  await expect(chat.replies).toContainText('First answer');
});

test('a reply can be stopped, copied and retried', async ({ chat, page, context, provider }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  provider.script.push(['So **far**', pendingForever]);
  await chat.send('Go on');
  await expect(chat.replies).toHaveText('So far');
  await chat.getButton('Stop').click();
  await expect(chat.replies).toContainText('Stopped');
  await chat.replies.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('So **far**');

  provider.script.push({ status: 400, message: 'Invalid image data' }, 'Without it, then.');
  await chat.attach(await createImageFile('shot.png'));
  await chat.sendAndWait('And this?');
  await expect(page.getByRole('alert')).toContainText('Invalid image data');
  await chat.getButton('Try without images').click();
  await expect(chat.replies.last()).toContainText('Without it, then.');
  expect(getRequestImages(provider.requests.at(-1))).toEqual([]);
});

test('replies show tables, code, maths, reasoning and tool steps', async ({
  chat,
  page,
  provider,
}) => {
  await chat.attach(createTextFile('notes.txt', 'The tide turns at noon.'));
  provider.script.push(
    [{ reasoning: 'Let me look.' }, { tool: 'search_attachments', input: { query: 'tide' } }],
    '| A | B |\n|---|--:|\n| x &amp; y | 2 |\n\n```js\nconst a = "<b>";\n```\n\n\\[x^2\\]\n\nFrom $5 to $10.',
  );
  await chat.sendAndWait('Show me');
  await expect(chat.replies.getByRole('cell')).toHaveText(['x & y', '2']);
  await expect(chat.replies.locator('.hljs-string')).toHaveText('"<b>"');
  await expect(chat.replies.locator('math')).toHaveCount(1);
  await expect(chat.replies).toContainText('From $5 to $10.');

  await expect(page.getByText('Let me look.')).toBeHidden();
  await page.getByText('Reasoning').click();
  await page.getByText('Searched for “tide”').click();
  await expect(chat.replies).toContainText(/Let me look.*The tide turns at noon/s);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});

test('replies and file names run nothing and load nothing', async ({
  chat,
  page,
  provider,
  expectedErrors,
}) => {
  const outside = `${provider.baseUrl}/picture.png`;
  const markup = `<img src=x onerror=alert(1)>`;
  provider.script.push(`![chart](${outside}) ${markup} [press](javascript:alert(1))`);
  await chat.attach(createTextFile(`${markup}.txt`, 'Plain.'));
  await chat.sendAndWait('Draw');
  await expect(chat.messages).toContainText(markup);
  await expect(chat.replies).toContainText(`chart ${markup} [press](javascript:`);
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);
  await expect(chat.replies.getByRole('link')).toHaveAttribute('href', outside);

  expectedErrors.push(/Content Security Policy/);
  const blockedBy = await page.evaluate((src) => {
    Object.assign(new Image(), { src });
    return new Promise(
      (resolve) =>
        (document.onsecuritypolicyviolation = (event) => resolve(event.violatedDirective)),
    );
  }, outside);
  expect(blockedBy).toBe('img-src');
});

test('a reply that cannot be parsed is shown as it was written', async ({
  chat,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/call stack/);
  provider.script.push(`${'> '.repeat(20_000)}The bottom.`);
  await chat.sendAndWait('Go deep');
  await expect(chat.replies).toContainText('The bottom.');
  await chat.sendAndWait('Come back');
  await expect(chat.replies.last()).toContainText('Done.');
});

test('a missing file says so, and does not break the chat', async ({
  chat,
  page,
  app,
  expectedErrors,
}) => {
  expectedErrors.push(/410/);
  await chat.attach(await createImageFile('lost.png'));
  await chat.sendAndWait('Keep this');
  for await (const path of glob(join('**', chat.getChatId()), { cwd: app.filesDirectory }))
    rmSync(join(app.filesDirectory, path), { recursive: true });
  await page.reload();
  await expect(chat.messages).toContainText(/lost.png\s+This file is missing/);
  await chat.sendAndWait('Still there?');
  await expect(chat.replies.last()).toContainText('Done.');
});

test('chats are renamed, found by their files and deleted', async ({ chat, page }) => {
  await chat.attach(createTextFile('recipe.txt', 'Fold in the cardamom.'));
  await chat.sendAndWait('Dinner');
  await chat.getButton('Options for Dinner').last().click();
  await chat.getButton('Rename').click();
  await page.getByLabel('Title').fill('Supper');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Supper · Satchel');

  await page.getByRole('link', { name: 'New chat' }).click();
  // Navigation resets the focus when it ends, which would blur the search box.
  await expect(page).toHaveURL('/chat');
  await expect(chat.messages).toHaveCount(0);
  await expect(chat.box).toBeFocused();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('cardam');
  await expect(page.getByRole('dialog')).toContainText(/Supper.*recipe.txt.*Fold in the cardamom/s);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'recipe.txt' })).toContainText('cardamom');

  await chat.getButton('Options for Supper').first().click();
  await chat.getButton('Delete').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/chat');
  await expect(page.getByText('Your chats will appear here.')).toBeVisible();
});
