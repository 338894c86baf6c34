import * as fc from 'fast-check';
import { replyArbitrary } from '../../../packages/output/test/replies.ts';
import { getRequestText, pendingForever } from '../../../packages/server/test/provider.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { createTextFile } from './files.ts';
import { createGate, expect, password, test } from './fixtures.ts';

test('a reply loses no text, and its diagrams are drawn', async ({ chat, provider }) => {
  const samples = await fc.sample(replyArbitrary, { seed: 2, numRuns: 6 });
  for (const { markdown, contents } of samples) {
    provider.script.push(markdown);
    await chat.sendAndWait('Write.');
    const shown = await chat.replies
      .last()
      .evaluate((reply) => reply.textContent + [...reply.querySelectorAll('a')].join());
    expect(contents.filter((content) => !shown.includes(content))).toEqual([]);
  }

  provider.script.push(
    'Call handlers[i](event) for $50% + y$.[^1]\n\n2019. A\n2023. B\n\n```mermaid\ngraph LR; Draft-->Review-->Signed\n```\n\n```mermaid\nnonsense\n```\n\n[^1]: A note.',
  );
  await chat.sendAndWait('Draw.');
  const reply = chat.replies.last();
  await expect(reply).toContainText(
    /handlers\[i\]\(event\).*nonsense.*could not be drawn.*\[1\] A note/s,
  );
  await expect(reply.locator('.katex-html')).toHaveText('50%+y');
  await expect(reply.getByRole('listitem').last()).toHaveAttribute('value', '2023');
  const diagram = reply.getByRole('img', { name: 'Diagram' });
  expect(
    await diagram.evaluate((image) => image.decode().then(() => decodeURIComponent(image.src))),
  ).toContain('Review');
});

test('a double click acts once, and Enter during a reply queues the message', async ({
  chat,
  page,
  provider,
}) => {
  /** The second click of a double click, after the first one has replaced the button. */
  async function clickAgain(name) {
    await chat.getButton(name).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const end = createGate();
  provider.script.push(['One', end, ' done.'], ['Two', pendingForever]);
  await chat.box.fill('First');
  await chat.getButton('Send').click();
  await clickAgain('Stop');

  await chat.box.fill('Second');
  await chat.box.press('Enter');
  await expect(page.getByText('will be sent when this reply ends')).toBeVisible();
  await chat.box.pressSequentially(' half');
  end.open();
  await expect(chat.replies).toHaveText([/One done\./, /Two/]);
  await expect(chat.box).toHaveValue(' half');

  await chat.box.press('Enter');
  await chat.getButton('Stop').click();
  await expect(chat.replies.last()).toContainText('Stopped');
  await clickAgain('Send');
  await page.reload();
  await expect(chat.box).toHaveValue(' half');
  await expect(chat.messages).toHaveText([/First/, /Second\s*$/]);
});

test('cancelling an upload cancels its send, and a paste returns to the caret', async ({
  chat,
  page,
  provider,
}) => {
  await page.route('**/attachments', () => {}, { times: 1 });
  await chat.pickFiles([createTextFile('slow.txt', 'Text')]);
  await chat.box.fill('Read it');
  await chat.box.press('Enter');
  await chat.getButton('Cancel the upload of slow.txt').click();
  await expect(page.getByText('will be sent')).toBeHidden();
  await expect(page.getByRole('link', { name: 'Read it' })).toBeVisible();

  const text = 'x'.repeat(10_000);
  await chat.box.evaluate((box) => box.setSelectionRange(5, 5));
  await chat.dispatchTransfer('paste', { texts: { 'text/plain': text } });
  await chat.getButton('Paste as text').click();
  await page.keyboard.type('!');
  await expect(chat.box).toHaveValue(`Read ${text}!it`);
  expect(provider.requests).toEqual([]);
});

test('a second tab follows the language, the theme and a deletion', async ({
  chat,
  page,
  context,
}) => {
  await chat.attach(createTextFile('sales.csv', 'city,sum\nOslo,1\nBern,2\n'));
  await expect(page.getByRole('link', { name: 'sales.csv' })).toBeVisible();
  await chat.getButton('Open sales.csv').click();
  const other = await context.newPage();
  await other.goto('/settings');
  await other.getByLabel('Theme').selectOption('Dark');
  await other.getByLabel('Language').selectOption('Русский');
  await expect(page.getByText('Строк под заголовком: 2.')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await other.getByLabel('Язык').selectOption('English');
  await other.goto('/settings/data');
  await expect(other.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await chat.getButton('Options for sales.csv').click();
  await chat.getButton('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(other.getByRole('progressbar')).toHaveAttribute('value', '0');
});

test('an import outlives its page', async ({ chat, page }) => {
  const network = createGate();
  await page.route('**/api/imports*', (route) => network.then(() => route.continue()));
  await page.goto('/settings/data');
  const chats = [
    { uuid: 'a', name: 'Old chat', chat_messages: [{ uuid: 'b', sender: 'human', text: 'Hi' }] },
  ];
  await chat.pickFiles(
    [createTextFile('conversations.json', JSON.stringify(chats))],
    page.getByRole('button', { name: /^Choose/ }),
  );
  await page.getByRole('link', { name: 'Account' }).click();
  await expect(page.getByLabel('Key name')).toBeVisible();
  network.open();
  await expect(page.getByRole('link', { name: 'Old chat' })).toBeVisible();
  await page.getByRole('link', { name: 'Data' }).click();
  await expect(page.getByText(/1 chat/).first()).toBeVisible();
});

test('a name and an email can change, and a deleted key is hidden', async ({
  chat,
  page,
  account,
  expectedErrors,
}) => {
  expectedErrors.push(/400/);
  await page.goto('/settings/account');
  await page.getByLabel('Name', { exact: true }).fill('   ');
  await chat.getButton('Save').click();
  await expect(page.getByRole('alert')).toHaveText('Enter a name.');
  await page.getByLabel('Name', { exact: true }).fill(' Renamed ');
  await page.getByLabel('Email').fill(`new-${account.email}`);
  await page.getByLabel('Password, to confirm').fill('not the password');
  await chat.getButton('Save').click();
  await expect(page.getByRole('alert')).toHaveText('The password is wrong.');
  await expect(page.getByRole('button', { name: 'Renamed' })).toBeVisible();
  await page.getByLabel('Password, to confirm').fill(password);
  await chat.getButton('Save').click();
  await expect(page.getByRole('alert')).toHaveText('Saved');
  await page.reload();
  await expect(page.getByLabel('Email')).toHaveValue(`new-${account.email}`);

  await page.getByLabel('Key name').fill('Laptop');
  await chat.getButton('Create key').click();
  await expect(page.getByText(/^satchel_/)).toBeVisible();
  await chat.getButton('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText(/^satchel_/)).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('every chip and error shows, and a refused file can be left out', async ({
    chat,
    page,
    provider,
    expectedErrors,
  }) => {
    expectedErrors.push(/415/);
    const files = [1, 2, 3, 4, 5, 6, 1].map((number, index) =>
      createTextFile(`note-${index}.txt`, `Text ${number}`),
    );
    await chat.attach(...files);
    await chat.pickFiles([createTextFile('tool.bin', Buffer.from([1, 0, 2, 0, 0, 200, 3, 0]))]);
    await expect(chat.chips.last()).toContainText(/not accepted here\.\s*$/);
    for (const chip of await chat.chips.all()) await expect(chip).toBeInViewport({ ratio: 0.99 });
    await expect(chat.getButton('Retry tool.bin')).toBeHidden();
    await expect(page.getByText('“note-6.txt” is the same file as “note-0.txt”')).toBeVisible();
    await chat.getButton('Send').tap();
    await expectAccessible(page);
    await chat.getButton('Remove the copy').tap();
    await chat.getButton('Send').tap();
    await chat.getButton('Send without it').tap();
    await expect(chat.replies).toContainText('Done.');
    expect(getRequestText(provider.requests[0]).match(/name="note-/g)).toHaveLength(6);
  });

  test('Back closes a file, and controls are visible and large enough', async ({ chat, page }) => {
    await chat.attach(createTextFile('note.txt', 'Text'));
    await chat.getButton('Send').tap();
    await expect(chat.replies).toContainText('Done.');
    const url = page.url();
    for (const closeFile of [() => chat.getButton('Close').tap(), () => page.goBack()]) {
      await chat.getButton('Open note.txt').tap();
      await expect(page.getByRole('dialog')).toContainText('Text');
      await closeFile();
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(page).toHaveURL(url);
    }
    expect(await chat.getButton('Regenerate').boundingBox()).toMatchObject({
      width: 44,
      height: 44,
    });

    await page.goto('/settings/account');
    await chat.getButton('Show the sidebar').tap();
    await expect(chat.getButton('Options for note.txt').locator('..')).toHaveCSS('opacity', '1');
  });
});
