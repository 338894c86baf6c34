import { generateProse, pageLength } from '../inputs/prose.ts';
import { measureReply } from './measure-reply.ts';
import type { FeatureSession } from './session.ts';

export async function measureLibrary(session: FeatureSession) {
  const { client, product, scale } = session;
  const { id: projectId } = await client.projects.create.mutate({ name: 'Archive' });
  let fileId = '';
  await session.measureOnce(
    'Fill a project with 100 files of 5 pages',
    'Typed client',
    async () => {
      for (let index = 0; index < 100 * scale; index++) {
        const file = new File([generateProse(5 * pageLength, index)], `exhibit-${index}.txt`);
        fileId = (await client.uploadToProject({ projectId, file })).fileId ?? '';
      }
    },
  );
  await session.measureRepeatedly('Open the project', {
    Browser: () => session.openPage(`/project/${projectId}`, 'exhibit-'),
    HTTP: () => session.queryOverHttp('projects.get', { projectId }),
    'Typed client': () => client.projects.get.query({ projectId }),
  });
  await session.measureRepeatedly('List the stored files, first page', {
    Browser: () => session.openPage('/files', 'exhibit-'),
    HTTP: () => session.queryOverHttp('files.list', {}),
    'Typed client': () => client.files.list.query({}),
  });
  await session.measureRepeatedly('Attach one of them', {
    HTTP: session.createNewChatTrial((chatId) =>
      session.fetchBlob('/api/trpc/attachments.addFile', { chatId, fileId }),
    ),
    'Typed client': session.createNewChatTrial((chatId) =>
      client.attachments.addFile.mutate({ chatId, fileId }),
    ),
  });

  const { id: chatId } = await client.chats.create.mutate({ projectId });
  const query = { query: 'the market policy report' };
  await measureReply(session, 'A reply that searches the project', chatId, () =>
    product.provider.queueToolCall('search_attachments', query),
  );
  const params = { name: 'search_attachments', arguments: query };
  await session.measureRepeatedly('That search through MCP', {
    HTTP: () =>
      session.fetchBlob('/api/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  });
}
