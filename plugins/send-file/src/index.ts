import { definePlugin, defineTool, Refusal } from '@satchel/plugin';
import { z } from 'zod';
import { convert } from './convert.ts';
import { createBytes } from './create-bytes.ts';

const sendFile = defineTool({
  description:
    'Gives the person a file to download: a new file, by name and content, or a file of this chat, by attachmentId. Content is text: Markdown for .docx, CSV for .xlsx.',
  // One object, since some providers refuse a union at the top of a schema.
  input: z.object({
    name: z.string().nullish().describe('With its extension, such as totals.csv'),
    content: z.string().nullish(),
    attachmentId: z.string().nullish(),
  }),

  async run({ name, content, attachmentId }, { files }) {
    // Some models fill unused fields with empty strings.
    if (attachmentId && !(name && content)) return { text: '', attachment: { id: attachmentId } };
    if (!name || typeof content !== 'string')
      throw new Refusal('bad_request', 'Give a name with content, or an attachmentId.');
    return { text: '', attachment: { name, bytes: await createBytes(files, name, content) } };
  },
});

export const sendFilePlugin = () =>
  definePlugin({
    when: (model) => model.tools,
    instructions:
      'When the person asks for a file, call send_file. They get it at once, so do not repeat it or link to it.',
    chatTasks: { convert },
    tools: { send_file: sendFile },
  });
