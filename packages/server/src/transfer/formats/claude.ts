import type { Json } from '@satchel/plugin';
import { z } from 'zod';
import { convertTaggedText } from './claude-tags.ts';
import {
  createExtractedTextPart,
  createFilePart,
  compactMessageTree,
  createOmission,
  createTextParts,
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

const block = z.object({
  type: z.string(),
  text: optionalText,
  thinking: optionalText,
  name: optionalText,
  input: z.custom<Json>().optional(),
  content: z.union([
    z.string(),
    makeLenientArray(z.object({ title: optionalText, url: optionalText, text: optionalText })),
  ]),
  citations: makeLenientArray(z.object({})),
  is_error: makeOptional(z.boolean()),
});

const message = z.object({
  uuid: optionalText,
  parent_message_uuid: z.string().nullish(),
  sender: z.string(),
  text: optionalText,
  content: makeLenientArray(block),
  created_at: optionalTime,
  attachments: makeLenientArray(
    z.object({ file_name: optionalText, extracted_content: optionalText }),
  ),
  files: makeLenientArray(z.object({ file_name: optionalText })),
});

const conversation = z.object({
  uuid: optionalText,
  name: optionalText,
  created_at: optionalTime,
  updated_at: optionalTime,
  current_leaf_message_uuid: optionalText,
  chat_messages: z.array(message),
});

export const claude: Format = {
  matchesRecord: (record) => 'chat_messages' in record,

  read(record) {
    const chat = parseRecord(conversation, record);
    const getMessageId = (index: number) => chat.chat_messages[index]?.uuid ?? String(index);
    // Older exports have no parent ids, and list the versions of a reply consecutively.
    let parentIndex = -1;
    return compactMessageTree({
      id: chat.uuid ?? '',
      title: chat.name,
      createdAt: chat.created_at,
      updatedAt: chat.updated_at,
      leafId: chat.current_leaf_message_uuid,
      messages: chat.chat_messages.map((message, index) => {
        const isReply = message.sender !== 'human';
        if (!isReply || chat.chat_messages[index - 1]?.sender === 'human') parentIndex = index - 1;
        const { parent_message_uuid: parentId = getMessageId(parentIndex) } = message;
        const convertText = (text = '', blockIndex = 0) =>
          isReply ? convertTaggedText(text, `call_${index}_${blockIndex}`) : createTextParts(text);
        const content = convertContent(message.content, index, convertText);
        const hasContent = content.some(({ type }) => type !== 'omission');
        return {
          id: getMessageId(index),
          parentId,
          role: isReply ? 'assistant' : 'user',
          createdAt: message.created_at,
          parts: [
            ...convertFiles(message),
            ...content,
            ...(hasContent ? [] : convertText(message.text)),
          ],
        };
      }),
    });
  },
};

/** The export has the extracted text of documents, but only the names of images. */
function convertFiles({ attachments, files }: z.output<typeof message>) {
  const createNamedFilePart = (name?: string) =>
    createFilePart({
      name,
      mediaType: /\.(png|jpe?g|gif|webp|heic)$/i.test(name ?? '') ? 'image' : '',
    });
  const listed = new Set(attachments.map(({ file_name }) => file_name));
  return [
    ...attachments.map(({ file_name, extracted_content }) =>
      extracted_content
        ? createExtractedTextPart(file_name, extracted_content)
        : createNamedFilePart(file_name),
    ),
    ...files.flatMap(({ file_name }) =>
      listed.has(file_name) ? [] : createNamedFilePart(file_name),
    ),
  ];
}

/** Keeps tool steps, because artifacts are tool inputs. Results are matched in call order. */
function convertContent(
  blocks: z.output<typeof block>[],
  messageIndex: number,
  convertText: (text: string, blockIndex: number) => ForeignPart[],
) {
  const unanswered: string[] = [];
  return blocks.flatMap(({ type, name = 'tool', content, ...block }, index): ForeignPart[] => {
    if (type === 'thinking') return createTextParts(block.thinking, 'reasoning');
    if (type === 'tool_use') {
      const callId = `call_${messageIndex}_${index}`;
      unanswered.push(callId);
      return [{ type: 'tool-call', callId, name, input: block.input ?? {} }];
    }
    if (type === 'token_budget') return [];
    if (type !== 'tool_result')
      return block.text === undefined
        ? [createOmission('unknown')]
        : [
            ...convertText(block.text, index),
            ...block.citations.map(() => createOmission('citation')),
          ];
    const callId = unanswered.shift();
    const lines = typeof content === 'string' ? [content] : content.flatMap(Object.values);
    const output = lines.filter(Boolean).join('\n') || '[Done.]';
    return callId
      ? [{ type: 'tool-result', callId, name, output, failed: block.is_error }]
      : [createOmission('tool_step')];
  });
}
