import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { ZipFile } from 'yazl';

const toBytes = (content) =>
  Buffer.from(
    typeof content === 'string' || content instanceof Uint8Array
      ? content
      : JSON.stringify(content),
  );

/** Creates a ZIP from `files`, which maps entry names to bytes, text or JSON values. */
export function createZip(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files))
    zip.addBuffer(toBytes(content), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

export async function extractZip(bytes) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

/** Returns the response body with its `status`, and a refusal's `reason` and `message`. */
export async function importAs(user, content, init = {}) {
  const body = new FormData();
  body.append('file', new Blob([toBytes(content)]), 'export');
  const response = await user.http('/api/imports', { method: 'POST', body, ...init });
  const { error, ...result } = await response.json();
  return { status: response.status, ...result, ...error };
}

export async function exportAs(user, chatId = undefined) {
  const response = await user.http(chatId ? `/api/chat/${chatId}/export` : '/api/export');
  return Buffer.from(await response.bytes());
}

/** Parses the chats in the Satchel export `zip`, each with the bytes of its files. */
export async function readExportedChats(zip) {
  const entries = await extractZip(zip);
  return Object.keys(entries).flatMap((name) => {
    const [directory, base] = name.split('/');
    if (base !== 'satchel-chat.json') return [];
    const chat = JSON.parse(entries[name]);
    const files = chat.files.map((file) => ({
      ...file,
      bytes: entries[`${directory}/${file.path}`],
    }));
    return { ...chat, files };
  });
}

/** Returns the selected branch of `chatId`, with one line per message. */
export async function getTranscript(user, chatId) {
  const formatPart = (part) =>
    ({
      text: part.text,
      reasoning: `(${part.text})`,
      attachment: `<${part.name}>`,
      'tool-call': `${part.name}${JSON.stringify(part.input)}`,
      'tool-result': `=${part.output}`,
    })[part.type];
  const { messages } = await user.openChat(chatId).get();
  return messages.map(({ role, parts }) => `${role}: ${parts.map(formatPart).join(' | ')}`);
}

/**
 * Creates a Claude conversation with alternating roles. Each of `messages` is a text or an object
 * of fields.
 */
export const createClaudeChat = (name, ...messages) => ({
  uuid: name,
  name,
  created_at: '2025-03-01T10:00:00Z',
  chat_messages: messages.map((message, index) => ({
    uuid: `m${index}`,
    sender: index % 2 ? 'assistant' : 'human',
    ...(typeof message === 'string' ? { text: message } : message),
  })),
});
