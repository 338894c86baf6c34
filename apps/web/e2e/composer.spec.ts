import sharp from 'sharp';
import { getRequestImages, getRequestText } from '../../../packages/server/test/provider.ts';
import { createImageFile, createTextFile } from './files.ts';
import { expect, createGate, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

test('a drop and a paste attach files, but text from Office stays text', async ({ chat }) => {
  await chat.dispatchTransfer('drop', { files: [['dropped.txt', 'One']] });
  await chat.dispatchTransfer('paste', { files: [['pasted.txt', 'Two']] });
  const texts = { 'text/plain': 'Q1\t12', 'text/html': '<table></table>' };
  const office = await chat.dispatchTransfer('paste', {
    files: [['image.png', 'Its picture']],
    texts,
  });
  expect(office.isDefaultAllowed).toBe(true);
  await expect(chat.chips).toHaveText([/dropped.txt.*token/s, /pasted.txt.*token/s]);

  const log = 'A line of a long log.\n'.repeat(500);
  await chat.dispatchTransfer('paste', { texts: { 'text/plain': log } });
  await expect(chat.getButton('Open Pasted text.txt')).toBeVisible();
  await chat.getButton('Paste as text').click();
  await expect(chat.box).toHaveValue(log);
  await expect(chat.chips).toHaveCount(2);
});

test('Enter sends, but not with Shift or to end a composition', async ({ chat, provider }) => {
  await chat.box.fill('你好');
  await chat.box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await chat.box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await chat.box.press('Shift+Enter');
  await chat.box.pressSequentially('world');
  await chat.box.press('Enter');
  await expect(chat.replies).toContainText('Done.');
  await expect(chat.box).toBeFocused();
  expect(provider.requests.map((request) => getRequestText(request, 'user'))).toEqual([
    expect.stringContaining('你好\nworld'),
  ]);
});

test('an upload can be cancelled and retried, and a send waits for it', async ({
  chat,
  page,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/attachments', (route) => route.abort(), { times: 1 });
  await chat.pickFiles([createTextFile('kept.txt', 'It came through.')]);
  await expect(chat.chips).toContainText('The server cannot be reached');
  await expect(page.getByRole('log')).toContainText('kept.txt: The server cannot be reached');
  await chat.box.fill('Read it');
  await chat.box.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectAccessible(page);

  const network = createGate();
  await page.route('**/attachments', (route) => network.then(() => route.continue()));
  await chat.getButton('Retry kept.txt').click();
  await chat.pickFiles([createTextFile('unwanted.txt', 'It was cancelled.')]);
  await expect(page.getByRole('progressbar')).toHaveCount(2);
  await chat.getButton('Cancel the upload of unwanted.txt').click();
  await chat.box.press('Enter');
  await expect(page.getByText('will be sent when the uploads end')).toBeVisible();
  network.open();
  await expect(chat.replies).toContainText('Done.');
  expect(getRequestText(provider.requests[0])).toMatch(/It came through[^]*Read it/);
  expect(getRequestText(provider.requests[0])).not.toContain('cancelled');
});

test('a large photo is downscaled and rotated before upload', async ({ chat, page, provider }) => {
  await page.evaluate(() => {
    const { createObjectURL, revokeObjectURL } = URL;
    globalThis.objectUrls = new Map();
    URL.createObjectURL = (blob) =>
      [createObjectURL(blob)].find((url) => globalThis.objectUrls.set(url, 'live'));
    URL.revokeObjectURL = (url) => revokeObjectURL(url, globalThis.objectUrls.set(url, 'revoked'));
  });
  await chat.attach(
    await createImageFile('sideways.jpg', {
      width: 3000,
      height: 1500,
      orientation: 6,
      noisy: true,
    }),
  );
  expect(new Set(await page.evaluate(() => [...globalThis.objectUrls.values()]))).toEqual(
    new Set(['revoked']),
  );
  await chat.sendAndWait('What is this?');
  expect(await sharp(getRequestImages(provider.requests[0])[0]).metadata()).toMatchObject({
    width: 1000,
    height: 2000,
  });

  await expect(chat.messages).toContainText(/Copy \(original: \d.* MB\)/);
  await chat.getButton('Open sideways.jpg').click();
  await expect(page.getByText(/The original \(\d.* MB\) is not stored/)).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['1000 × 2000']);
});

test('each chat has its own draft, which survives a reload', async ({ chat, page }) => {
  await chat.sendAndWait('The first chat');
  await chat.attach(createTextFile('unsent.txt', 'Not yet.'));
  const saved = page.waitForResponse((response) =>
    response.request().postData()?.includes('Half a'),
  );
  await chat.box.fill('Half a thought');
  await saved;
  await page.getByRole('link', { name: 'New chat' }).click();
  await expect(chat.box).toHaveValue('');
  await expect(chat.chips).toHaveCount(0);

  await page.reload();
  await page.getByRole('link', { name: 'The first chat' }).click();
  await expect(chat.box).toHaveValue('Half a thought');
  await expect(chat.chips).toContainText('unsent.txt');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('it says what the model will not get', async ({ chat, page, provider }) => {
  const long = Array.from({ length: 4000 }, (_, line) => `This is line ${line} of the log.`).join(
    '\n',
  );
  await chat.attach(await createImageFile('shot.png'), createTextFile('long.log', long));
  await chat.chooseModel('bare');
  await expect(page.getByText('cannot see images, so it will not see “shot.png”')).toBeVisible();
  await expect(page.getByText(/“long.log” is long.*passages that match/)).toBeVisible();

  await chat.chooseModel('blind');
  await expect(page.getByText('The model can search and read the rest')).toBeVisible();
  await expect(page.getByText(/To look at “shot.png”, it asks seeing/)).toBeVisible();
  await chat.getButton('Send it whole').click();
  await chat.getButton('Undo').click();
  await chat.getButton('Send it whole').click();
  await expect(page.getByText('is long')).toBeHidden();
  await chat.sendAndWait('Sum it up');
  expect(getRequestText(provider.requests[0])).toContain('line 3999');
});

test('commands complete from the keyboard', async ({ chat, page }) => {
  await chat.sendAndWait('/etc/hosts is wrong');
  await chat.box.fill('/');
  await expect(page.getByRole('option')).toHaveCount(5);
  await expectAccessible(page);
  await chat.box.press('ArrowDown');
  await chat.box.press('Enter');
  await expect(page.getByRole('button', { name: /^seeing/ })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(chat.getButton('Model: blind')).toBeVisible();

  await chat.box.fill('/ex');
  await chat.box.press('Tab');
  const [download] = await Promise.all([page.waitForEvent('download'), chat.box.press('Enter')]);
  expect(download.suggestedFilename()).toMatch(/\.zip$/);
  await chat.box.fill('/new');
  await chat.box.press('Enter');
  await expect(page).toHaveURL('/chat');
});
