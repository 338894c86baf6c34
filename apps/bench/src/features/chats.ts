import { generateHistory } from '../inputs/history.ts';
import { measureReply } from './measure-reply.ts';
import type { FeatureSession } from './session.ts';

export async function measureChats(session: FeatureSession) {
  const { client, scale } = session;
  const history = generateHistory(1000 * scale, 200 * scale);
  await session.measureOnce('Import 1,000 chats', 'HTTP', () =>
    session.postFile('/api/imports', history),
  );
  await session.measureOnce('Export them', 'HTTP', () => session.fetchBlob('/api/export'));
  const chatId = (await client.chats.list.query()).chats[0]?.id ?? '';

  await session.measureRepeatedly('List them, first page', {
    Browser: () => session.openPage('/chat', 'The long chat'),
    HTTP: () => session.queryOverHttp('chats.list', {}),
    'Typed client': () => client.chats.list.query(),
  });
  for (const [kind, query] of Object.entries({ rare: 'quiquiquiqui', common: 'system' })) {
    await session.measureRepeatedly(`Search them for a ${kind} word`, {
      HTTP: () => session.queryOverHttp('chats.search', { query }),
      'Typed client': () => client.chats.search.query({ query }),
    });
  }
  await session.measureRepeatedly('Open a chat of 200 messages', {
    Browser: () => session.openPage(`/chat/${chatId}`, 'The last word.'),
    HTTP: () => session.queryOverHttp('chats.get', { chatId }),
    'Typed client': () => client.chats.get.query({ chatId }),
  });

  await session.measureRepeatedly('Share it', {
    HTTP: () => session.fetchBlob('/api/trpc/snapshots.create', { chatId }),
    'Typed client': () => client.snapshots.create.mutate({ chatId }),
  });
  const { id: snapshotId } = await client.snapshots.create.mutate({ chatId });
  await session.measureRepeatedly('Continue the shared copy', {
    HTTP: () => session.fetchBlob('/api/trpc/snapshots.continue', { snapshotId }),
    'Typed client': () => client.snapshots.continue.mutate({ snapshotId }),
  });
  await measureReply(session, 'A reply in it', chatId);
}
