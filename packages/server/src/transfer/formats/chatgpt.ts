import { z } from 'zod';
import { parseJsonOrText } from '../../text/json.ts';
import type { Entry } from '../import/archive.ts';
import type { ImportedFile } from '../imported-chat.ts';
import { indexAssets, type Assets } from './chatgpt-files.ts';
import {
  createFilePart,
  compactMessageTree,
  createOmission,
  createTextParts,
  createToolStepParts,
  type ForeignPart,
} from './foreign.ts';
import {
  makeLenientArray,
  makeOptional,
  optionalText,
  optionalTime,
  parseRecord,
  type Format,
} from './format.ts';

const piece = z.union([
  z.string(),
  z.object({ content_type: optionalText, text: optionalText, asset_pointer: optionalText }),
]);

/** The state of Deep Research's widget, which is usually JSON text. */
const widgetState = z.preprocess(
  (state) => (typeof state === 'string' ? parseJsonOrText(state) : state),
  z.object({
    report_message: z.object({
      id: optionalText,
      content: z.object({ parts: makeLenientArray(z.string()) }),
    }),
  }),
);

const message = z.object({
  author: z.object({ role: z.string() }),
  create_time: optionalTime,
  recipient: optionalText,
  content: makeOptional(
    z.object({
      content_type: optionalText,
      parts: makeLenientArray(piece),
      text: optionalText,
      language: optionalText,
      thoughts: makeLenientArray(z.object({ summary: optionalText, content: optionalText })),
    }),
  ),
  metadata: makeOptional(
    z.object({
      model_slug: optionalText,
      chatgpt_sdk: makeOptional(z.object({ widget_state: widgetState })),
      is_visually_hidden_from_conversation: makeOptional(z.boolean()),
      attachments: makeLenientArray(
        z.object({ id: z.string(), name: optionalText, mime_type: optionalText }),
      ),
    }),
  ),
});

const conversation = z.object({
  conversation_id: optionalText,
  id: optionalText,
  title: optionalText,
  create_time: optionalTime,
  update_time: optionalTime,
  current_node: optionalText,
  mapping: z
    .record(z.string(), z.object({ parent: optionalText, message: message.nullish() }))
    .nullish(),
});

export function createChatGptFormat(entries: Entry[]): Format {
  let assets: Assets | undefined;
  return {
    matchesRecord: (record) => 'mapping' in record || 'create_time' in record,

    async read(record) {
      const chat = parseRecord(conversation, record);
      const find = (assets ??= await indexAssets(entries));
      const nodes = Object.entries(chat.mapping ?? {});
      // Deduplicates reports, which recur in each later widget state and may also be messages.
      const seenReports = new Set(nodes.map(([id]) => id));
      function convertReport({ metadata }: Message) {
        const report = metadata?.chatgpt_sdk?.widget_state.report_message;
        const text = report?.content.parts.join('\n\n');
        if (!text || seenReports.has(report?.id ?? text)) return [];
        seenReports.add(report?.id ?? text);
        return convertReplyText(text);
      }
      return compactMessageTree({
        id: chat.conversation_id ?? chat.id ?? '',
        title: chat.title,
        createdAt: chat.create_time,
        updatedAt: chat.update_time,
        leafId: chat.current_node,
        messages: nodes.map(([id, { parent, message }], index) => ({
          id,
          parentId: parent,
          role: message?.author.role === 'user' ? 'user' : 'assistant',
          createdAt: message?.create_time,
          model: message?.author.role === 'assistant' ? message.metadata?.model_slug : undefined,
          parts: message
            ? [...convertMessage(message, index, find), ...convertReport(message)]
            : [],
        })),
      });
    },
  };
}

type Message = z.output<typeof message>;

function convertMessage(message: Message, index: number, find: Assets): ForeignPart[] {
  const { author, recipient = 'all', content, metadata } = message;
  const type = content?.content_type ?? 'text';
  const text = getText(message);
  // Every chat starts with an empty system message.
  if (metadata?.is_visually_hidden_from_conversation || author.role === 'system')
    return text || type !== 'text' ? [createOmission('hidden_message')] : [];
  if (author.role === 'assistant' && recipient !== 'all') {
    // A Canvas document exists only as the input of `canmore.*` calls.
    return recipient.startsWith('canmore.')
      ? createToolStepParts(`call_${index}`, recipient, text)
      : [createOmission('tool_step')];
  }
  // Other tool results are counted as omissions together with their calls.
  if (author.role === 'tool' && type !== 'multimodal_text') return [];
  const parts = convertParts(message, find);
  const isKnownType = /^(text|multimodal_text|code|thoughts|reasoning_recap)$/.test(type);
  return parts.length || isKnownType ? parts : [createOmission('unknown')];
}

const getText = ({ content }: Message) =>
  [
    content?.text,
    ...(content?.parts ?? []).map((item) => (typeof item === 'string' ? item : item.text)),
  ]
    .filter(Boolean)
    .join('\n\n');

function convertParts(message: Message, find: Assets): ForeignPart[] {
  const {
    author: { role },
    content,
    metadata,
  } = message;
  const pieces = content?.parts ?? [];
  const files = new Map<string, ImportedFile>();
  for (const { id, name, mime_type: mediaType } of metadata?.attachments ?? [])
    files.set(id, { ...find(id, name), mediaType });
  for (const piece of pieces) {
    if (typeof piece === 'string' || !piece.asset_pointer) continue;
    const id = piece.asset_pointer.replace(/^[\w-]+:\/\//, '');
    // The type of a pointer starts with "image" or "audio".
    const known = files.get(id) ?? { ...find(id), madeByModel: role !== 'user' };
    files.set(id, { ...known, mediaType: known.mediaType ?? piece.content_type });
  }
  const attached = [...files.values()].map(createFilePart);
  // The text of a tool message is input for the model, so only its files are imported.
  if (role === 'tool') return attached;

  const text = getText(message);
  if (role === 'user') return [...attached, ...createTextParts(text)];
  const thoughts = content?.thoughts.flatMap(({ summary, content }) => [summary, content]);
  const isCode = content?.content_type === 'code' && text;
  return [
    ...createTextParts(thoughts?.filter(Boolean).join('\n\n'), 'reasoning'),
    ...(isCode
      ? createTextParts(`~~~~${content.language ?? ''}\n${text}\n~~~~`)
      : convertReplyText(text)),
    ...attached,
  ];
}

const convertReplyText = (text: string) => [
  ...createTextParts(stripCitationMarks(text)),
  ...text.matchAll(/\ue200(?!entity)|【[\d:]+†/g).map(() => createOmission('citation')),
];

/** Removes citation marks and sandbox links, which resolve only inside ChatGPT. */
const stripCitationMarks = (text: string) =>
  text
    // An entity mark is replaced by the entity's name, which occurs only inside the mark.
    .replace(/\ue200entity\ue202\["[^"\ue200]*", ?"([^"\ue200]*)"[^\ue200\ue201]*\ue201/g, '$1')
    .replace(/ ?\ue200[^\ue200\ue201]*\ue201|[\ue203-\ue206]/g, '')
    .replace(/ ?【[\d:]+†[^【】]*】/g, '')
    .replace(/\[([^[\]]*)\]\(sandbox:\/[^()[\]]*\)/g, '$1');
