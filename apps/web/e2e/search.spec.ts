import { createPdfFile, createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';
import { expectHighlight } from './highlights.ts';

async function searchFor(page, query) {
  await page.keyboard.press('Control+k');
  await page.getByLabel('Search messages and files').fill(query);
}

async function openFirstResult(page, query) {
  await searchFor(page, query);
  await page.keyboard.press('Enter');
}

test('a result opens its branch or its file at the highlighted words', async ({
  chat,
  page,
  provider,
}) => {
  const filler = 'A paragraph.\n\n'.repeat(80);
  const pages = Array.from({ length: 9 }, (_, index) =>
    index === 6 ? 'The walrus sleeps' : 'Nothing',
  );
  await chat.attach(
    createPdfFile('zoo.pdf', pages),
    createTextFile('log.txt', `${filler.repeat(9)}A narwhal.\n${filler}`),
    createTextFile('list.csv', `name,count\n${'seal,1\n'.repeat(300)}puffin,2\n`),
  );
  provider.script.push(`${filler}The **Hôtel** in Lisbon.\n\n${filler}`);
  await chat.sendAndWait('Where?');
  await chat.getButton('Regenerate').click();
  await expect(chat.replies).toContainText('Done.');
  await page.goto('/');
  await expect(chat.box).toBeVisible();

  await openFirstResult(page, 'lisb hotel');
  await expectHighlight(page, 'Hôtel Lisb');
  await expect(chat.replies).toContainText('1/2');
  await openFirstResult(page, 'walrus');
  await expectHighlight(page, 'walrus');
  await openFirstResult(page, 'narwhal');
  await expectHighlight(page, 'narwhal');
  await openFirstResult(page, 'puffin');
  await expect(page.getByRole('cell', { name: 'puffin' })).toBeInViewport();
});

test('results come in pages', async ({ chat, page, app }) => {
  const chats = Array.from({ length: 35 }, (_, index) => ({
    uuid: `chat-${index}`,
    name: `Budget ${index}`,
    chat_messages: [{ uuid: 'message', sender: 'human', text: `Item ${index}` }],
  }));
  await page.request.post('/api/imports', {
    headers: { origin: app.url },
    multipart: { file: createTextFile('conversations.json', JSON.stringify(chats)) },
  });
  await searchFor(page, 'budget');
  const results = page.getByRole('dialog').getByRole('button', { name: /^Budget/ });
  await expect(results).toHaveCount(30);
  await chat.getButton('Show more').click();
  await expect(results).toHaveCount(35);
  await expect(chat.getButton('Show more')).toBeHidden();
});
