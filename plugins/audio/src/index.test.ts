import { describePluginContract, processFile, sampleOf } from '@satchel/plugin/testing';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { zipSync } from 'fflate';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { startSatchelForTest } from '../../../packages/server/test/satchel.ts';
import { createWav } from '../test/recordings.ts';
import { audioPlugin } from './index.ts';
import { isAudioMp4, isAudioWebm } from './sniff.ts';
import { parseStartSecond } from './time.ts';

const file = { name: 'memo.wav', mediaType: 'audio/wav', bytes: createWav(1) };
describePluginContract(audioPlugin(), [file]);

test('a transcript is labelled by time, if it has times', async () => {
  const listSections = async (transcript) =>
    (await processFile(audioPlugin(), file, { transcript })).sections.map(
      ({ label, text, note }) => [label, text || note],
    );
  const segments = [0, 20, 3700].map((second) => ({
    text: ` at ${second}`,
    startSecond: second,
    endSecond: second + 9.5,
  }));
  expect(await listSections({ text: '', segments })).toEqual([
    ['0:00–0:30', 'at 0 at 20'],
    ['1:01:40–1:01:50', 'at 3700'],
  ]);
  expect(['1:01:40–1:01:50', 'Part 1'].map(parseStartSecond)).toEqual([3700, undefined]);
  expect(await listSections({ text: 'Hi', segments: [] })).toEqual([['Part 1', 'Hi']]);
  expect(await listSections({ text: '', segments: [] })).toEqual([
    ['0:00', 'No speech was heard in it.'],
  ]);
});

test('MP4 and WebM are audio only without a video track', async () => {
  const createSample = (signature, text) => ({
    ...sampleOf('a', Buffer.from(text, 'latin1')),
    signature,
  });
  const createMp4 = (...handlers) =>
    createSample(
      'video/mp4',
      `\0\0\0\x10ftypmp42\0\0\0\0\0\0\0\x40moov${handlers.map((name) => `hdlr${'\0'.repeat(8)}${name}`).join('')}`,
    );
  expect(await isAudioMp4(createMp4('soun'))).toBe(true);
  expect(await isAudioMp4(createMp4('soun', 'vide'))).toBe(false);
  expect(isAudioWebm(createSample('video/webm', 'A_OPUS'))).toBe(true);
  expect(isAudioWebm(createSample('video/webm', 'A_OPUS V_VP9'))).toBe(false);
});

test('a recording is sent to a transcriber only once one is set, and a failure can be retried', async () => {
  const forms = [];
  const answers = [
    [401, { error: { message: 'The key is wrong.' } }],
    [
      200,
      {
        text: 'Call the plumber.',
        segments: [{ start: 62, end: 64, text: 'Call the plumber.' }],
      },
    ],
  ];
  const transcriber = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.end('{"data":[]}');
    const { headers } = request;
    forms.push(await new Response(await buffer(request), { headers }).formData());
    const [status, body] = answers.shift();
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(transcriber.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => transcriber.close());
  const owner = await (await startSatchelForTest()).signUpOwner();
  const chat = await owner.createChat();
  await owner.trpc.models.saveConnection.mutate({
    id: 'speech',
    kind: 'openai-compatible',
    baseUrl: `http://127.0.0.1:${transcriber.address().port}/v1`,
  });

  expect(await chat.tryUpload('memo.wav', file.bytes)).toMatchObject({
    reason: 'unsupported_type',
    message: expect.stringContaining('transcriberModel'),
  });
  await owner.trpc.models.setRoles.mutate({ transcriberModel: 'speech/large-v3' });
  expect((await owner.trpc.models.list.query()).transcriberModel).toBe('speech/large-v3');
  const zipId = await chat.upload('memos.zip', zipSync({ 'memo.wav': file.bytes }));
  expect(getRequestText((await chat.sendAndWait({ attachmentIds: [zipId] })).request)).toContain(
    'attached by itself',
  );
  expect(forms).toEqual([]);

  const attachmentId = await chat.upload('memo.wav', file.bytes);
  await expect
    .poll(async () => (await chat.getAttachment(attachmentId)).failure, { timeout: 20_000 })
    .toMatch(/^speech\/large-v3 could not transcribe it.*The key is wrong/);
  await owner.trpc.attachments.readAgain.mutate({ chatId: chat.id, attachmentId });
  const { request } = await chat.sendAndWait({ attachmentIds: [attachmentId] });
  expect(getRequestText(request)).toContain('Call the plumber.');
  const { sections } = await owner.trpc.attachments.sections.query({
    chatId: chat.id,
    attachmentId,
  });
  expect(sections).toMatchObject([{ label: '1:02–1:04' }]);
  expect(forms).toHaveLength(2);
  expect(Object.fromEntries(forms[1])).toMatchObject({
    model: 'large-v3',
    response_format: 'verbose_json',
  });
  expect(await forms[1].get('file').bytes()).toEqual(new Uint8Array(file.bytes));
});
