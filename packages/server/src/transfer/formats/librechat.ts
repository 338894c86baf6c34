import { z } from 'zod';
import {
  createExtractedTextPart,
  createFilePart,
  compactMessageTree,
  createToolStepParts,
  createOmission,
  createTextParts,
  type ForeignMessage,
  type ForeignPart,
} from './foreign.ts';
import {
  makeLenientArray,
  makeOptional,
  optionalJsonText,
  optionalText,
  optionalTime,
  parseRecord,
  type Format,
} from './format.ts';

const text = makeOptional(
  z.union([z.string(), z.object({ value: z.string() }).transform((t) => t.value)]),
);
const file = z.object({
  file_id: optionalText,
  filename: optionalText,
  type: optionalText,
  text: optionalText,
});

/** The non-text content of a user message. */
const userContent = { files: makeLenientArray(file), quotes: makeLenientArray(z.string()) };

const block = z.object({
  type: z.string(),
  text,
  think: text,
  error: text,
  tool_call: makeOptional(
    z.object({ name: optionalText, args: optionalJsonText, output: optionalJsonText }),
  ),
  image_file: makeOptional(file),
  /** A user message that was sent while the reply was being generated. */
  steer: optionalText,
  ...userContent,
});

const message = z.object({
  messageId: z.string(),
  parentMessageId: z.string().nullish(),
  isCreatedByUser: makeOptional(z.boolean()),
  text: optionalText,
  content: makeLenientArray(block),
  model: optionalText,
  createdAt: optionalTime,
  error: makeOptional(z.boolean()),
  unfinished: makeOptional(z.boolean()),
  ...userContent,
  /** The files and search results of a reply's tools. */
  attachments: makeLenientArray(file),
  children: z.array(z.unknown()).nullish(),
});

const conversation = z.object({
  conversationId: optionalText,
  title: optionalText,
  messagesTree: z.array(z.unknown()).nullish(),
  messages: z.array(z.unknown()).nullish(),
});

export const libreChat: Format = {
  matchesRecord: (record) => 'conversationId' in record,

  read(record) {
    const chat = parseRecord(conversation, record);
    const messages: ForeignMessage[] = [];
    // A queue instead of recursion, because a long chat would overflow the stack.
    const queue = (chat.messagesTree ?? chat.messages ?? []).map((node) => ({ node, under: '' }));
    for (const { node, under } of queue) {
      const item = parseRecord(message, node);
      const { parentMessageId = messages.at(-1)?.id } = item;
      let parentId = under || parentMessageId;
      for (const converted of convertMessage(item, messages.length)) {
        messages.push({ ...converted, parentId });
        parentId = converted.id;
      }
      for (const child of item.children ?? []) queue.push({ node: child, under: item.messageId });
    }
    return compactMessageTree({ id: chat.conversationId ?? '', title: chat.title, messages });
  },
};

type Message = z.output<typeof message>;

/** Returns a chain of messages that ends with `item.messageId`: each steer splits a reply. */
function convertMessage(item: Message, index: number): ForeignMessage[] {
  const { messageId: id, createdAt, model } = item;
  const chain: ForeignMessage[] = [];
  let parts: ForeignPart[] = [];
  for (const [step, block] of item.content.entries()) {
    if (block.type !== 'steer') {
      parts.push(...convertParts(block, `call_${index}_${step}`));
      continue;
    }
    const steerParts = [...convertUserContent(block), ...createTextParts(block.steer)];
    chain.push(
      { id: `${id} before ${step}`, createdAt, model, role: 'assistant', parts },
      { id: `${id} steer ${step}`, createdAt, role: 'user', parts: steerParts },
    );
    parts = [];
  }

  const failure = item.isCreatedByUser ? undefined : findFailure(item);
  const hasContent = chain.length > 0 || parts.some(({ type }) => type !== 'omission');
  if (!hasContent && !failure) parts.push(...createTextParts(item.text));
  if (item.isCreatedByUser)
    return [
      ...chain,
      { id, createdAt, role: 'user', parts: [...convertUserContent(item), ...parts] },
    ];

  const status = failure ? 'failed' : item.unfinished ? 'stopped' : 'done';
  parts = [...parts, ...item.files.map(convertFile), ...item.attachments.map(convertAttachment)];
  return [...chain, { id, createdAt, model, role: 'assistant', status, failure, parts }];
}

function findFailure({ content, error, text }: Message): ForeignMessage['failure'] {
  const block = content.find(({ type }) => type === 'error');
  if (!block && !error) return undefined;
  return { kind: 'permanent', message: block?.error || block?.text || text || 'The reply failed.' };
}

const convertUserContent = ({ files, quotes }: Pick<Message, 'files' | 'quotes'>) => [
  ...files.map(convertFile),
  ...quotes.flatMap((quote) => createTextParts(quote.replace(/^/gm, '> '))),
];

/** An `attachment` without a name contains search sources or other UI data. */
function convertAttachment(attachment: z.output<typeof file>) {
  if (attachment.filename) return convertFile(attachment);
  return createOmission(attachment.type?.endsWith('_search') ? 'citation' : 'unknown');
}

/** The export has only references to files, and sometimes a document's extracted text. */
const convertFile = ({ file_id: id, filename: name, type, text }: z.output<typeof file>) =>
  text ? createExtractedTextPart(name, text) : createFilePart({ id, name, mediaType: type });

function convertParts(part: z.output<typeof block>, callId: string): ForeignPart[] {
  const { type, tool_call: call, image_file: image } = part;
  if (call) return createToolStepParts(callId, call.name, call.args, call.output);
  if (image) return [convertFile({ ...image, type: 'image' })];
  if (type === 'think') return createTextParts(part.think, 'reasoning');
  if (type === 'error') return [];
  return type === 'text' || part.text ? createTextParts(part.text) : [createOmission('unknown')];
}
