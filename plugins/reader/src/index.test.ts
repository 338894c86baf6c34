import { describePluginContract } from '@satchel/plugin/testing';
import { beforeAll, expect, test } from 'vitest';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { createLogText } from '../../../packages/server/test/samples.ts';
import { startSatchelForFile } from '../../../packages/server/test/satchel.ts';
import { readerPlugin } from './index.ts';

describePluginContract(readerPlugin());

const server = startSatchelForFile();
const facts = [
  'The harbour master signed the permits.',
  'Договор подписали в Мурманске.',
  '灯塔的钥匙在船长那里。',
  'Le dépôt ferme à midi.',
  'كلمة السر هي القمر',
  'Part 77-410 is spare.',
];
const text = facts.map((fact) => `${createLogText(700)}\n${fact}`).join('\n');

async function createChatWithFile(content, model = 'mock/blind') {
  const chat = await server.user.createChat();
  const attachmentId = await chat.upload('voyage.txt', content);
  await chat.sendAndWait({ attachmentIds: [attachmentId] });
  return async (tool, input) =>
    (
      await chat.sendAndWait({ model, text: 'Look.' }, { tool, input: { attachmentId, ...input } })
    ).reply.parts.find(({ output }) => output).output;
}

let callTool;
beforeAll(async () => void (callTool = await createChatWithFile(text)));

test.each([
  ['who is signing the permit', 0],
  ['договора Мурманск', 1],
  ['钥匙', 2],
  ['DEPOT', 3],
  ['القمر', 4],
  ['calm sea 77-410', 5],
])('search for %j puts the right passage first', async (query, fact) => {
  const [, best] = (await callTool('search_attachments', { query })).split('\n\n');
  expect(best).toContain(facts[fact]);
  expect(best).toMatch(/^\[From "voyage\.txt", attachment \S+:\] \[Section \d+: Lines/);
});

test('results are bounded, and say how to continue', async () => {
  expect((await callTool('search_attachments', { query: 'calm' })).length).toBeLessThan(10_000);
  expect(await callTool('search_attachments', { query: 'zebra' })).toContain('No passage matches');
  expect(await callTool('read_attachment', { from: '2' })).toMatch(
    /^.*\n\[Section 2: [^]*Call again with from \d+\.\]$/,
  );
  expect((await callTool('read_attachment', { from: 3, to: 4 })).match(/\[Section \d+/g)).toEqual([
    '[Section 3',
    '[Section 4',
  ]);
  expect(await callTool('read_attachment', { from: 1e12 })).toMatch(
    /The file ends with section \d+/,
  );
});

test('a section that is too long for a small window can be read to its end', async () => {
  const long = createLogText(75);
  const read = await createChatWithFile(long, 'mock/tiny');
  let collected = '';
  for (let offset = 0; offset !== undefined;) {
    const [, body, next] = /Lines 1–75\]\n([^]*?)(?:\n\[.*?(?:offset (\d+))?\.\])$/.exec(
      await read('read_attachment', { offset }),
    );
    [collected, offset] = [`${collected} ${body}`, next];
  }
  expect(collected.trim().split(/\s+/)).toEqual(long.split(/\s+/));
});

test('a truncation note names the tool only for a model that has tools', async () => {
  const chat = await server.user.createChat();
  const { request } = await chat.sendAndWait({
    model: 'mock/bare',
    attachmentIds: [await chat.upload('voyage.txt', text)],
  });
  expect(getRequestText(request)).toContain('Cut here');
  expect(getRequestText(request)).not.toContain('read_attachment');
});
