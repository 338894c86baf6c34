import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from '@trpc/client';
import { EventSource } from 'eventsource';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

export const postJson = (url, body, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: new URL(url).origin, ...headers },
    body: JSON.stringify(body),
  });

/** Creates an account on a running server, and returns a caller with its session. */
export async function signUp(server, fields = {}) {
  const account = {
    name: 'Tester',
    email: `${randomUUID()}@example.com`,
    password: randomUUID(),
    ...fields,
  };
  const response = await postJson(`${server.url}/api/auth/sign-up/email`, account, {
    origin: server.origin ?? server.url,
  });
  if (!response.ok)
    throw new Error(`Sign-up answered ${response.status}: ${await response.text()}`);
  const cookie = response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return {
    ...account,
    id: (await response.json()).user.id,
    ...createCaller(server, { cookie, origin: server.origin ?? server.url }),
  };
}

/** Creates a client that calls `server` with `headers`, through HTTP and a real tRPC client. */
export function createCaller(server, headers) {
  const fetchWithHeaders = (url, init = {}) =>
    fetch(url, { ...init, headers: { ...headers, ...init.headers } });
  const http = (path, init = {}) => fetchWithHeaders(server.url + path, init);
  const url = `${server.url}/api/trpc`;
  const trpc = createTRPCClient({
    links: [
      splitLink({
        condition: ({ type }) => type === 'subscription',
        true: httpSubscriptionLink({
          url,
          EventSource,
          eventSourceOptions: { fetch: fetchWithHeaders },
        }),
        false: httpLink({ url, fetch: fetchWithHeaders }),
      }),
    ],
  });

  function openChat(chatId, uploadPath = `/api/chat/${chatId}/attachments`) {
    const files = `/api/chat/${chatId}/attachments`;
    const chat = {
      id: chatId,
      get: () => trpc.chats.get.query({ chatId }),
      getAttachment: (attachmentId) => trpc.attachments.get.query({ chatId, attachmentId }),
      download: (id, init = {}) => http(`${files}/${id}`, init),
      remove: (id) => http(`${files}/${id}`, { method: 'DELETE' }),
      delete: () => trpc.chats.delete.mutate({ chatId }),
      send: (input) =>
        trpc.messages.send.mutate({ chatId, model: 'mock/seeing', text: '', ...input }),

      /** Returns the response body with its `status`, and a refusal's `reason` and `message`. */
      async tryUpload(name, content, init = {}) {
        const body = new FormData();
        body.append('file', new Blob([content]), name);
        const response = await http(uploadPath, { method: 'POST', body, ...init });
        const { error, ...file } = await response.json();
        return { status: response.status, ...file, ...error };
      },

      async upload(name, content) {
        const { id, message } = await chat.tryUpload(name, content);
        if (!id) throw new Error(`The upload was refused: ${message}`);
        return id;
      },

      async waitForReply(replyId) {
        for (; ; await sleep(15)) {
          const reply = (await chat.get()).messages.find(({ id }) => id === replyId);
          if (reply.status !== 'streaming')
            return {
              ...reply,
              text: reply.parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join(''),
            };
        }
      },

      /** Sends a message, and returns its reply with the requests that the provider received. */
      async sendAndWait(input, ...script) {
        const { provider } = server;
        const before = provider.requests.length;
        provider.script.splice(0, Infinity, ...script);
        const { messageId, replyId } = await chat.send(
          typeof input === 'string' ? { text: input } : input,
        );
        const reply = await chat.waitForReply(replyId);
        const requests = provider.requests.slice(before);
        return { messageId, reply, requests, request: requests.at(-1) };
      },
    };
    return chat;
  }

  const openProject = (projectId) => openChat(projectId, `/api/projects/${projectId}/files`);

  return {
    headers,
    http,
    trpc,
    openChat,
    createChat: async (input = {}) => openChat((await trpc.chats.create.mutate(input)).id),

    /** Creates a project with `files`, which maps names to contents. */
    async createProject(files = {}, instructions = undefined) {
      const { id } = await trpc.projects.create.mutate({ name: 'Matter', instructions });
      const project = openProject(id);
      const fileIds = {};
      for (const [name, content] of Object.entries(files))
        fileIds[name] = await project.upload(name, content);
      return { ...project, fileIds };
    },
    openProject,
  };
}

/** Returns the refusal reason with which `call` rejects. */
export const getRefusalReason = (call) =>
  call.then(
    () => 'not refused',
    (error) => error.data?.reason ?? error.reason ?? error,
  );
