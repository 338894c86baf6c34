import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { getRequestImages } from '../../../packages/server/test/provider.ts';
import { expectAccessible } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { createImageFile, createTextFile } from './files.ts';
import { expect, signUp, test } from './fixtures.ts';

const createLog = (length) =>
  createTextFile(
    'long.log',
    Array.from({ length }, (_, line) => `This is line ${line} of the log.`).join('\n'),
  );

test('a smaller model’s losses are told before sending, and recorded on its reply', async ({
  chat,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await chat.attach(await createImageFile('shot.png'), createLog(1500));
  await chat.sendAndWait('Here they are');
  await expect(chat.replies).not.toContainText('did not get');

  const composer = page.locator('form').last();
  await page.route('**/attachments.preview*', (route) => route.abort());
  await chat.chooseModel('tiny');
  await expect(composer).toContainText('could not be checked');
  await page.unrouteAll();
  await expect(composer).toContainText(/“shot.png”, it asks seeing.*“long.log” is long/s);
  await chat.sendAndWait('What is in the photo?');
  await page.reload();
  await expect(chat.replies.last()).toContainText(
    /“shot.png”, it asks seeing.*“long.log” is long/s,
  );
  await expect(composer).not.toContainText('long.log');
  await expectAccessible(page);

  await chat.box.fill('word '.repeat(2500));
  await expect(composer).toContainText(
    /earlier ones will be summarised.*“long.log” is not in the prompt/s,
  );
});

test('"Send it whole" is not offered for a file that cannot fit', async ({ chat, page }) => {
  await chat.chooseModel('tiny');
  await chat.attach(createLog(4000));
  await expect(page.getByText('is long')).toBeVisible();
  await expect(chat.getButton('Send it whole')).toBeHidden();
});

test('a failed call to the viewer says so', async ({ chat, page, provider }) => {
  await chat.chooseModel('blind');
  const uploaded = page.waitForResponse('**/attachments');
  await chat.attach(await createImageFile('shot.png'));
  const attachmentId = (await (await uploaded).json()).id;
  provider.script.push(
    { tool: 'look_at_attachment', input: { attachmentId, question: 'What?' } },
    { status: 400, message: 'No.' },
  );
  await chat.sendAndWait('Look');
  await expect(chat.replies).toContainText('Could not look at shot.png');
});

test('the owner can keep originals', async ({ page, context, provider }) => {
  const settings = { SATCHEL_SIGNUP: 'open', SATCHEL_KEEP_ORIGINALS: 'true' };
  const app = await startApp({ models: provider.models, ...settings });
  try {
    await signUp(context, app.url);
    await page.goto(app.url);
    const chat = createChatPage(page);
    const photo = await createImageFile('photo.jpg', { width: 3000, height: 1500, noisy: true });
    await chat.attach(photo);
    await chat.sendAndWait('What is this?');
    const download = await chat.download(page.getByRole('link', { name: 'Download photo.jpg' }));
    expect(readFileSync(await download.path()).equals(photo.buffer)).toBe(true);
    const [image] = getRequestImages(provider.requests.at(-1));
    expect(await sharp(image).metadata()).toMatchObject({ width: 2000 });
    await page.close();
  } finally {
    await app.close();
  }
});
