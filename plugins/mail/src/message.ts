import { markdown, markdownSections } from '@satchel/plugin';
import type { DocumentContent } from '@satchel/plugin/document';
import { convertHtml, type MarkImage } from '@satchel/plugin/html';

export interface MessageAttachment {
  path: string;
  bytes?: Uint8Array;
  skipReason?: string;
  /** The id by which the HTML body refers to an inline image. */
  contentId?: string;
}

/** A mail or a saved page, whatever its file format. */
export interface Message extends Pick<DocumentContent, 'notes' | 'encoding'> {
  headers: [name: string, value: string][];
  text?: string;
  html?: string;
  attachments: MessageAttachment[];
}

export function formatMessage(message: Message): DocumentContent {
  const { attachments, notes = [], encoding } = message;
  const lines = [
    ...message.headers,
    ['Attachments', attachments.map(({ path }) => path).join(', ')],
  ]
    .filter(([, value]) => value)
    .map(([name, value = '']) => `${name}: ${markdown.oneLine(value)}`);
  const { blocks, isConverted } = selectBody(message);
  return {
    sections: markdownSections([{ blocks: [lines.join('\n'), ...blocks].filter(Boolean) }]),
    notes: isConverted ? [...notes, 'Its body was converted from HTML to Markdown.'] : notes,
    encoding,
    hasEntries: attachments.length > 0,
  };
}

/** Selects the plain `text` body, unless it is missing or only refers to the `html` body. */
function selectBody({ text = '', html = '', attachments }: Message) {
  const markImage: MarkImage = (url, altText) => {
    const attachment = attachments.find(({ contentId }) => url === `cid:${contentId}`);
    if (attachment) return `[Attached image ${markdown.oneLine(attachment.path)}]`;
    return altText === '' ? '' : markdown.leftOut('Image', altText);
  };
  const blocks = convertHtml(html, markImage);
  const htmlText = blocks.join('').replace(/\]\(http\S*\)/g, '');
  if (text.trim().length < htmlText.length / 2) return { blocks, isConverted: true };
  // HTML without text is an empty body, unless scripts hold its content.
  if (!text.trim()) return { blocks: /<script\b/i.test(html) ? [html] : [], isConverted: false };
  return { blocks: text.replace(/\r\n?/g, '\n').trim().split('\n\n'), isConverted: false };
}
