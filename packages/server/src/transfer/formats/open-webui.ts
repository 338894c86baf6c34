import { z } from 'zod';
import { parseJsonOrText } from '../../text/json.ts';
import type { ImportedPart } from '../imported-chat.ts';
import {
  createDataUrlPart,
  createExtractedTextPart,
  createOmission,
  compactMessageTree,
  createToolStepParts,
  createTextParts,
} from './foreign.ts';
import {
  makeLenientArray,
  makeOptional,
  optionalText,
  optionalTime,
  parseRecord,
  type Format,
} from './format.ts';
import { convertOutput, outputItem } from './open-webui-output.ts';

const attached = z.object({
  type: optionalText,
  name: optionalText,
  url: optionalText,
  content_type: optionalText,
  content: optionalText,
  file: makeOptional(z.object({ data: z.object({ content: optionalText }) })),
});

const message = z.object({
  parentId: optionalText,
  role: z.string(),
  content: z.string().nullish(),
  output: makeLenientArray(outputItem),
  sources: makeLenientArray(z.object({})),
  model: optionalText,
  done: makeOptional(z.boolean()),
  error: makeOptional(z.union([z.literal(true).transform(() => ({})), z.object({})])),
  timestamp: optionalTime,
  files: makeLenientArray(attached),
});

const chatBody = z.object({
  id: optionalText,
  title: optionalText,
  history: z.object({ currentId: optionalText, messages: z.record(z.string(), message) }),
});

const envelope = z.object({
  id: optionalText,
  title: optionalText,
  created_at: optionalTime,
  updated_at: optionalTime,
  chat: z.unknown().optional(),
});

const hasHistory = (value: unknown) => typeof value === 'object' && !!value && 'history' in value;

export const openWebUi: Format = {
  matchesRecord: (record) => hasHistory(record.chat) || typeof record.history === 'object',

  read(record) {
    // Older exports have no envelope.
    const outer = parseRecord(envelope, record);
    const { id, title, history } = parseRecord(chatBody, outer.chat ?? record);
    return compactMessageTree({
      id: outer.id || id || '',
      title: outer.title ?? title,
      createdAt: outer.created_at,
      updatedAt: outer.updated_at,
      leafId: history.currentId,
      messages: Object.entries(history.messages).map(([id, message], index) => {
        const { parentId, role, model, done, error, timestamp: createdAt } = message;
        const files = message.files.map(convertFile);
        if (role !== 'assistant') {
          const parts =
            role === 'user'
              ? [...files, ...createTextParts(message.content ?? '')]
              : [createOmission('hidden_message')];
          return { id, parentId, createdAt, role: 'user', parts };
        }
        const status = error ? 'failed' : done === false ? 'stopped' : 'done';
        const parts = [
          ...convertReply(message, index),
          ...files,
          ...message.sources.map(() => createOmission('citation')),
        ];
        return { id, parentId, createdAt, role, model, status, parts };
      }),
    });
  },
};

function convertFile({
  url = '',
  content_type: mediaType,
  content,
  file,
  ...rest
}: z.output<typeof attached>) {
  const text = url.startsWith('data:') ? undefined : content || file?.data.content;
  return text
    ? createExtractedTextPart(rest.name, text)
    : createDataUrlPart(url, { ...rest, mediaType });
}

/** If a reply has `output`, its `content` duplicates at most a part of it. */
function convertReply({ content, output }: z.output<typeof message>, messageIndex: number) {
  const parts = convertOutput(output, messageIndex);
  if (parts.some(({ type }) => type === 'text')) return parts;
  const contentParts = convertContent(content ?? '', messageIndex);
  return [...parts, ...contentParts.filter(({ type }) => type === 'text' || !output.length)];
}

/** Older versions write reasoning and tool steps into the text, as `<details>` elements. */
function convertContent(content: string, messageIndex: number) {
  const pieces = content.split(/(?=<details type="(?:reasoning|tool_calls)")/);
  return pieces.flatMap((piece, index): ImportedPart[] => {
    const [element, type, attributes = '', body = ''] =
      /^<details type="(reasoning|tool_calls)"([^>]*)>([^]*?)<\/details>/.exec(piece) ?? [];
    if (!element) return createTextParts(pieces.length > 1 ? piece.trim() : piece);
    const getAttribute = (name: string) => {
      const value = new RegExp(` ${name}="([^"]*)"`).exec(attributes)?.[1];
      // A string value is JSON-encoded inside the attribute.
      const inner = value && parseJsonOrText(unescapeHtml(value));
      return typeof inner === 'string' ? inner : value && unescapeHtml(value);
    };
    const thought = body.replace(/^\s*<summary>[^<]*<\/summary>/, '').replace(/^(>|&gt;) ?/gm, '');
    const callId = `call_${messageIndex}_${index}`;
    return [
      ...(type === 'reasoning'
        ? createTextParts(unescapeHtml(thought).trim(), type)
        : createToolStepParts(
            callId,
            getAttribute('name'),
            getAttribute('arguments'),
            getAttribute('result'),
          )),
      ...createTextParts(piece.slice(element.length).trim()),
    ];
  });
}

const escapes: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };

/** Reverses Python's `html.escape`. */
const unescapeHtml = (text: string) =>
  text.replace(/&(amp|lt|gt|quot|#x27);/g, (whole, name: string) => escapes[name] ?? whole);
