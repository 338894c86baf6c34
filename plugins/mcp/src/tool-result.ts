import type { CallToolResult } from '@modelcontextprotocol/client';
import { Refusal } from '@satchel/plugin';
import { unescape } from 'node:querystring';

/** Splits the result of the tool `toolName` into text for the model and files for the user. */
export function convertToolResult(toolName: string, result: CallToolResult) {
  const texts: string[] = [];
  const files: { name: string; bytes: Uint8Array }[] = [];
  function addFile(base64: string, mediaType = '', uri = '') {
    const extension = /\/([a-z\d]+)/i.exec(mediaType)?.[1] ?? 'bin';
    // Unlike `decodeURIComponent`, `unescape` accepts malformed percent-encoding.
    const path = unescape(URL.parse(uri)?.pathname ?? '');
    const name = /[^/]+\.\w+$/.exec(path.slice(-200))?.[0];
    files.push({ name: name ?? `${toolName}.${extension}`, bytes: Buffer.from(base64, 'base64') });
  }

  for (const block of result.content) {
    if (block.type === 'text') texts.push(block.text);
    else if (block.type === 'resource_link') texts.push(`[Link: ${block.name}, ${block.uri}]`);
    else if (block.type !== 'resource') addFile(block.data, block.mimeType);
    else if ('text' in block.resource)
      texts.push(`[${block.resource.uri}]\n${block.resource.text}`);
    else addFile(block.resource.blob, block.resource.mimeType, block.resource.uri);
  }
  if (!texts.length && result.structuredContent !== undefined)
    texts.push(JSON.stringify(result.structuredContent));

  const text = texts.join('\n');
  if (result.isError) throw new Refusal('bad_request', text.slice(0, 2000) || 'It gave no reason.');
  return { text, files };
}
