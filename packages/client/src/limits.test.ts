import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../server/test/satchel.ts';
import { createTestClient } from '../test/client.ts';
import { describeError, loadLabels } from './labels/index.ts';

const server = startSatchelForFile({ limits: { maxChats: 1, maxStreamsPerUser: 1 } });
const createClient = async () => createTestClient({ ...server, user: await server.signUp() });

test('a subscription over the stream limit connects once another has ended', async () => {
  const client = await createClient();
  const [events, reasons] = [[], []];
  const first = client.events.subscribe(undefined, { onData: () => events.push('first') });
  await expect.poll(() => events).toContain('first');
  const second = client.events.subscribe(undefined, {
    onData: () => events.push('second'),
    onConnectionStateChange: ({ error }) => reasons.push(error?.reason),
  });
  await expect.poll(() => reasons).toContain('busy');
  first.unsubscribe();
  await expect.poll(() => events).toContain('second');
  second.unsubscribe();
});

test('the chat limit is translated as that, not as a full file quota', async () => {
  const client = await createClient();
  await client.chats.create.mutate({});
  const error = await client.chats.create.mutate({}).catch((error) => error);
  expect(describeError(await loadLabels('ru'), error)).toContain('много чатов');
  expect(describeError(await loadLabels('zh'), error)).toContain('对话数量');
});
