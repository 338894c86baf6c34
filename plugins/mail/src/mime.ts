import { decodeTextFile, Refusal } from '@satchel/plugin';
import PostalMime, { decodeWords, type Attachment } from 'postal-mime';
import type { Message, MessageAttachment } from './message.ts';

const includedHeaders = ['From', 'Reply-To', 'To', 'Cc', 'Bcc', 'Date', 'Subject'];
const charsetParameter = /(?<=^(?:content-type:.*|[ \t]+)charset\s*=\s*"?)[\w-]+/gim;
/** The unnamed parts with which a saved page is styled and scripted. */
const pageResourceType = /^font\/|[/-](css|javascript|font(-\w+)?)$/;
const extensionsByType = new Map([
  ['message/rfc822', 'eml'],
  ['text/plain', 'txt'],
  ['text/calendar', 'ics'],
]);

/** Parses a mail or an MHTML page. */
export async function parseMimeMessage(
  bytes: Uint8Array,
  chosenEncoding?: string,
): Promise<Message> {
  // The parser assumes UTF-8 if no charset is declared, and misparses a byte order mark as a
  // header.
  const raw = Buffer.from(bytes).toString('latin1');
  const declaresCharset = /charset\s*=/i.test(raw) && /^[\w-]/.test(raw);
  const source =
    !declaresCharset || chosenEncoding ? decodeTextFile(bytes, chosenEncoding) : undefined;
  const relabeled = chosenEncoding ? raw.replace(charsetParameter, chosenEncoding) : raw;
  const mail = await parseMail(
    declaresCharset ? Buffer.from(relabeled, 'latin1') : (source?.text ?? ''),
  );

  const headers = includedHeaders.flatMap((name) =>
    mail.headers
      .filter(({ key }) => key === name.toLowerCase())
      .map(({ value }): [string, string] => [name, decodeWords(value)]),
  );
  if (!headers.length && !mail.html && !mail.attachments.length) {
    const { text, notes, encoding } = source ?? decodeTextFile(bytes);
    const note = 'It has no mail headers, so it is shown as text.';
    return { headers, text, attachments: [], notes: [...notes, note], encoding };
  }
  const attachments = mail.attachments
    .filter(({ filename, mimeType }) => filename || !pageResourceType.test(mimeType))
    .map(toMessageAttachment);
  const { text, html } = mail;
  return { headers, text, html, attachments, notes: source?.notes, encoding: source?.encoding };
}

async function parseMail(mail: Uint8Array | string) {
  try {
    return await PostalMime.parse(mail, { forceRfc822Attachments: true });
  } catch {
    throw new Refusal('unreadable', 'It is damaged. Save it from your mail program again.');
  }
}

function toMessageAttachment(
  { filename, mimeType, content, contentId }: Attachment,
  index: number,
): MessageAttachment {
  const extension = extensionsByType.get(mimeType) ?? /\/(\w+)/.exec(mimeType)?.[1] ?? 'bin';
  const name = filename || `attachment-${index + 1}.${extension}`;
  // Mail programs name a forwarded message by its subject alone.
  const suffix = extension === 'eml' && !/\.eml$/i.test(name) ? '.eml' : '';
  return {
    path: name.replace(/[/\\]/g, '_') + suffix,
    bytes: typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content),
    contentId: contentId?.replace(/^<|>$/g, ''),
  };
}
