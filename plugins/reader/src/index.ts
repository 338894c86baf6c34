import { definePlugin, type PromptPart } from '@satchel/plugin';
import { readAttachment } from './read-attachment.ts';
import { searchAttachments } from './search-attachments.ts';

const instructions = `A long file is cut. Before you say that it lacks something, look with search_attachments and read_attachment.`;

/** Provides tools to read and search the parts of a file that the prompt truncates. */
export const readerPlugin = () =>
  definePlugin({
    when: (model) => model.tools,
    instructions,
    tools: { read_attachment: readAttachment, search_attachments: searchAttachments },
    render: (parts) =>
      parts.flatMap((part): PromptPart[] =>
        part.type === 'cut'
          ? [
              part,
              {
                type: 'note',
                text: `[To read on, call read_attachment from ${part.next}, or search_attachments.]`,
              },
            ]
          : [part],
      ),
  });
