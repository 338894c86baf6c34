import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { createZip } from '../../../plugins/archive/test/archives.ts';
import { createWav } from '../../../plugins/audio/test/recordings.ts';
import { createMail } from '../../../plugins/mail/test/messages.ts';
import { createPdf, drawText } from '../../../plugins/pdf/test/pdfs.ts';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { startApp } from './app.ts';
import { createChatPage } from './chat-page.ts';
import { expect, signUp, test } from './fixtures.ts';

const createFile = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

async function getLastAttachmentId(page, chat) {
  const input = encodeURIComponent(JSON.stringify({ chatId: chat.getChatId() }));
  const { result } = await (
    await page.request.get(new URL(`/api/trpc/chats.get?input=${input}`, page.url()).href)
  ).json();
  return result.data.attachments.at(-1).id;
}

test('a citation opens a PDF in a ZIP in a mail, and the tree opens the other entries', async ({
  chat,
  page,
  provider,
}) => {
  const lease = createPdf([drawText('The lease begins.'), drawText('The deposit is 900.')]).bytes;
  const zip = createZip({
    'legal/lease.pdf': lease,
    'rent.csv': 'month,rent\nMay,450\nJune,460',
    '.env': 'A=1',
  });
  await chat.attach(
    createFile('flat.eml', createMail('The flat', 'All is attached.', { 'papers.zip': zip })),
  );
  await expect(page.getByText('Skipped in “flat.eml”: papers.zip/.env.')).toBeVisible();
  const id = await getLastAttachmentId(page, chat);
  provider.script.push(`It is [900](attachment:${id}#4 "The deposit is 900").`);
  await chat.sendAndWait('What is the deposit?');

  await chat.replies.getByRole('button', { name: /900/ }).click();
  const panel = page.getByRole('region', { name: 'flat.eml' });
  await expect(panel.getByRole('heading', { name: 'papers.zip/legal/lease.pdf' })).toBeVisible();
  await expect(panel.getByText('The deposit is 900.')).toBeInViewport();
  const download = await chat.download(panel.getByRole('link', { name: 'Download lease.pdf' }));
  expect(readFileSync(await download.path())).toEqual(lease);

  await chat.getButton('Back to the list of files').click();
  await expect(panel.getByText('All is attached.')).toBeVisible();
  await expect(panel.getByRole('button', { name: /\.env.*may hold secrets/ })).toBeDisabled();
  await expectAccessible(page);
  await panel.getByRole('button', { name: /^rent\.csv/ }).click();
  await expect(panel.getByRole('cell', { name: '460' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a directory is dropped or picked, without what is ignored or secret', async ({
    chat,
    page,
    provider,
  }, testInfo) => {
    const directory = testInfo.outputPath('shop');
    const files = {
      '.gitignore': 'dist',
      '.env': 'hunter2',
      'dist/a.js': 'hunter2',
      'api/index.ts': 'serve();',
      'web/index.ts': 'render();',
    };
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [directory], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 180, y: 300, data });
    const notice = page.getByText('Skipped in “shop.zip”: .env, dist/.');
    await expect(notice).toBeVisible();
    await chat.getButton('Remove shop.zip').click();
    await expect(notice).toBeHidden();

    // Playwright can answer only the picker of an input element.
    await page.evaluate(() => (window.showDirectoryPicker = undefined));
    await chat.pickFiles(directory, chat.getButton('Attach a folder'));
    await chat.getButton('Files inside').click();
    await expect(page.getByRole('button', { name: /^index\.ts/ })).toHaveCount(2);
    await expectAccessible(page);
    await chat.getButton('Close').click();
    await chat.box.fill('Review it.');
    await chat.getButton('Send').click();
    await expect(chat.replies.last()).toHaveAttribute('aria-busy', 'false');
    const prompt = getRequestText(provider.requests.at(-1));
    expect(prompt).toMatch(/api\/index\.ts › Line 1\]\nserve/);
    expect(prompt).not.toContain('hunter2');
  });
});

test('a recording is transcribed after a retry, and a citation seeks the player', async ({
  context,
  page,
  provider,
}) => {
  const segments = [2, 62].map((start) => ({
    start,
    end: start + 3,
    text: `Second ${start}.`,
  }));
  const answers = [
    [400, { error: { message: 'The model is loading.' } }],
    [200, { text: 'Both', segments }],
  ];
  await using transcriber = createServer((request, response) => {
    const [status, body] = request.method === 'POST' ? answers.shift() : [200, { data: [] }];
    request.resume().on('end', () => response.writeHead(status).end(JSON.stringify(body)));
  });
  await new Promise((resolve) => transcriber.listen(0, '127.0.0.1', resolve));
  const baseUrl = `http://127.0.0.1:${transcriber.address().port}/v1`;
  const connections = [
    ...provider.models.connections,
    { id: 'speech', kind: 'openai-compatible', baseUrl },
  ];
  const models = { ...provider.models, connections, transcriberModel: 'speech/whisper' };
  const app = await startApp({ models, SATCHEL_SIGNUP: 'open' });
  await using _cleanup = { [Symbol.asyncDispose]: () => page.close().then(app.close) };
  await signUp(context, app.url);
  await page.goto(app.url);
  const chat = createChatPage(page);

  await chat.attach(createFile('memo.wav', createWav(70)));
  await expect(
    page.getByText('“memo.wav” is sent to speech/whisper to be transcribed.'),
  ).toBeVisible();
  await expect(page.getByText(/The model is loading/)).toBeVisible();
  await chat.getButton('Try again').click();
  await expect(page.getByText(/The model is loading/)).toBeHidden();
  provider.script.push(
    `See [the end](attachment:${await getLastAttachmentId(page, chat)}#2 "Second 62").`,
  );
  await chat.sendAndWait('What is said?');
  await chat.replies.getByRole('button', { name: /the end/ }).click();
  await expect(page.getByRole('heading', { name: '1:02–1:05' })).toBeVisible();
  await expect(page.locator('audio')).toHaveJSProperty('currentTime', 62);
});
