import { createChat, sendMessage, uploadFile } from '../actions.ts';
import { generateProse, pageLength } from '../inputs/prose.ts';
import { createSalesQuery, generateSalesCsv } from '../inputs/sales.ts';
import { measureReply } from './measure-reply.ts';
import type { FeatureSession } from './session.ts';

async function createChatWithFiles({ product, user }: FeatureSession, files: File[]) {
  const chatId = await createChat(user);
  const attachmentIds = await Array.fromAsync(
    files,
    async (file) => (await uploadFile(user, chatId, file)).attachmentId,
  );
  await sendMessage(product, user, chatId, 'The files.', attachmentIds);
  return { chatId, attachmentIds };
}

export async function measureTables(session: FeatureSession) {
  const { provider } = session.product;
  const file = new File([generateSalesCsv(2.5e6 * session.scale)], 'sales.csv');
  const { chatId } = await createChatWithFiles(session, [file]);
  const encoding = { x: { field: 'region' }, y: { field: 'total', type: 'quantitative' } };

  await measureReply(session, 'A reply that queries a CSV of 2.5 MB', chatId, () =>
    provider.queueToolCall('query_tables', { sql: createSalesQuery() }),
  );
  await measureReply(session, 'A reply that draws a chart of it', chatId, () =>
    provider.queueToolCall('plot_chart', {
      sql: createSalesQuery(),
      spec: { mark: 'bar', encoding },
    }),
  );
}

export async function measureDocuments(session: FeatureSession) {
  const { client, product, scale } = session;
  const paragraphs = generateProse(50 * scale * pageLength).split('\n');
  const edited = paragraphs.map((text, index) => (index % 20 ? text : text.replace('The', 'A')));
  const { chatId, attachmentIds } = await createChatWithFiles(
    session,
    [paragraphs, edited].map((lines, index) => new File([lines.join('\n')], `v${index + 1}.txt`)),
  );
  const [attachmentId = '', otherAttachmentId = ''] = attachmentIds;
  const pair = { attachmentId, otherAttachmentId };

  await measureReply(session, 'A reply that searches two texts of 50 pages', chatId, () =>
    product.provider.queueToolCall('search_attachments', { query: 'the market policy report' }),
  );
  await measureReply(session, 'A reply that compares them', chatId, () =>
    product.provider.queueToolCall('compare_attachments', pair),
  );

  // The quotations are cited under the wrong section, so that the whole file is searched.
  let quoteIndex = 0;
  function citeParagraph() {
    const quote = paragraphs[(++quoteIndex * 7919) % paragraphs.length]?.slice(0, 80);
    return `[v1.txt](attachment:${attachmentId}#1 "${quote}")`;
  }
  await measureReply(session, 'A reply that quotes one 10 times', chatId, () =>
    Array.from({ length: 10 }, citeParagraph).join(' '),
  );
  await session.measureRepeatedly('Download it', {
    HTTP: () => session.fetchBlob(`/api/chat/${chatId}/attachments/${attachmentId}`),
  });
  await session.measureOnce('Delete their chat', 'Typed client', () =>
    client.chats.delete.mutate({ chatId }),
  );
}
