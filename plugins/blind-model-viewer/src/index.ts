import { definePlugin, defineTool, type AttachmentInfo, type PromptPart } from '@satchel/plugin';
import { z } from 'zod';

export interface BlindModelViewerOptions {
  /** The name of the tool. Defaults to `look_at_attachment`. */
  toolName?: string;
  /** The text that replaces an image in the prompt. Must be a pure function. */
  marker?: (attachment: Pick<AttachmentInfo, 'id' | 'name' | 'mediaType' | 'authorId'>) => string;
  /** Uses the marker for vision models too, so that switching models preserves the prompt prefix. */
  always?: boolean;
}

const lookAtAttachment = defineTool({
  description:
    'Looks at an attached image, a page of a PDF or an image in a document, to answer a question about it.',
  input: z.object({
    attachmentId: z.string(),
    path: z.string().nullish().describe('A file inside an archive or mail'),
    question: z.string().max(4000).describe('All that you want to know, in full'),
    page: z.coerce
      .number()
      .int()
      .min(1)
      .nullish()
      .describe('The page, picture, slide or section, from 1. For [Section 5: Image 2], pass 5'),
  }),
  isReadOnly: true,

  async run({ attachmentId, path, question, page }, context) {
    const { files } = context;
    const id = (await files.findEntry(attachmentId, path))?.id ?? attachmentId;
    const image = await files.view(id, page ?? 1);
    return context.model.vision
      ? { text: '[The picture is shown for this step only.]', pictures: [image] }
      : { text: (await context.askViewer(image, question)) || '[The viewer gave no answer.]' };
  },
});

/** Lets a model without vision query the viewer model about images, and any model view PDF pages. */
export function blindModelViewerPlugin({
  toolName = 'look_at_attachment',
  marker = ({ id, name }) =>
    `[Image ${JSON.stringify(name)}, attachment ${id}. To see it, call ${toolName}.]`,
  always = false,
}: BlindModelViewerOptions = {}) {
  return definePlugin({
    when: ({ tools, vision, hasViewer }) => tools && (vision || hasViewer),
    instructions: `To see an image that is not shown, or the figures and layout of a PDF page, call ${toolName}. Never guess what a picture holds.`,
    tools: { [toolName]: lookAtAttachment },

    render(parts, { id, name, mediaType, authorId, unit }, model) {
      if (model.vision && !always) return parts;
      const isOnlyImage =
        unit !== 'page' && parts.filter(({ type }) => type === 'picture').length === 1;
      const text = marker({ id, name, mediaType, authorId });
      return parts.map((part): PromptPart => {
        if (part.type !== 'picture') return part;
        // The tool defaults to page 1, and a truncated document may have images that `parts` lacks.
        const isDefaultPage = isOnlyImage && part.section === 1;
        return {
          type: 'note',
          text: isDefaultPage ? text : `${text} [Ask for page ${part.section}.]`,
        };
      });
    },
  });
}
