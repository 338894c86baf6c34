import { getRequestText } from '../../../packages/server/test/provider.ts';

/** Sends `files`, an object from name to content, and returns their ids and the prompt. */
export async function sendFiles(chat, files, input = {}) {
  const attachmentIds = [];
  for (const [name, content] of Object.entries(files))
    attachmentIds.push(await chat.upload(name, content));
  const { request, messageId } = await chat.sendAndWait({ attachmentIds, ...input });
  return { attachmentIds, messageId, prompt: getRequestText(request) };
}

export async function callTool(chat, tool, input) {
  const { reply } = await chat.sendAndWait('Go.', { tool, input });
  const findPart = (type) => reply.parts.find((part) => part.type === type);
  return { reply, output: findPart('tool-result').output, file: findPart('attachment') };
}

export const runSql = async (chat, sql) => (await callTool(chat, 'query_tables', { sql })).output;
