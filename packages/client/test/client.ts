import { postJson } from '../../server/test/user.ts';
import { createSatchelClient } from '../src/index.ts';

export async function createApiKey(server, user = server.user) {
  const url = `${server.url}/api/auth/api-key/create`;
  return (await (await postJson(url, { name: 'test' }, user.headers)).json()).key;
}

/** Creates a client for the test server's default user. `url` may be a proxy to the server. */
export const createTestClient = async (server, url = server.url) =>
  createSatchelClient({ url, apiKey: await createApiKey(server) });
