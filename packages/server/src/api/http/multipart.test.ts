import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startSatchelForTest } from '../../../test/satchel.ts';

test('a connection can be used again after an upload was refused halfway', async () => {
  const server = await startSatchelForTest({ limits: { maxFileBytes: 1000 } });
  const user = await server.signUp();
  const chat = await user.createChat();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());

  async function createUploadRequest(chatId, bytes) {
    const body = new FormData();
    body.append('file', new Blob(['x'.repeat(bytes)]), 'a.txt');
    const form = new Response(body);
    const headers = { ...user.headers, 'content-type': form.headers.get('content-type') };
    const sent = request(`${server.url}/api/chat/${chatId}/attachments`, {
      method: 'POST',
      agent,
      headers,
    });
    const [response] = await once(sent.end(await form.bytes()), 'response');
    await once(response.resume(), 'end');
    return response.statusCode;
  }

  expect(await createUploadRequest(chat.id, 2e6)).toBe(413);
  expect(await createUploadRequest('missing', 2e6)).toBe(404);
  expect(await createUploadRequest(chat.id, 10)).toBe(201);
});
