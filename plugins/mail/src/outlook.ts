import { decompressRTF } from '@kenjiuno/decompressrtf';
import type { FieldsData } from '@kenjiuno/msgreader';
import { decodeText, Refusal } from '@satchel/plugin';
import iconv from 'iconv-lite';
import { createRequire } from 'node:module';
import { deEncapsulateSync } from 'rtf-stream-parser';
import type { Message, MessageAttachment } from './message.ts';

// Node and Vite disagree on the default export of this CommonJS module.
const { default: MsgReader } = createRequire(import.meta.url)(
  '@kenjiuno/msgreader',
) as typeof import('@kenjiuno/msgreader');
type Reader = InstanceType<typeof MsgReader>;

const utf8CodePage = 65001;
/** The ANSI code page of a message that states only the one in which it was sent. */
const ansiByInternetCodePage = new Map([
  [20127, 1252],
  [20866, 1251],
  [28595, 1251],
  [50220, 932],
  [51932, 932],
  [utf8CodePage, 1252],
]);

export function parseOutlookMessage(bytes: Uint8Array): Message {
  try {
    const { reader, fields } = openMessage(bytes);
    const listRecipients = (type: FieldsData['recipType']) =>
      (fields.recipients ?? [])
        .filter(({ recipType = 'to' }) => recipType === type)
        .map(({ name, smtpAddress, email }) => formatAddress(name, smtpAddress ?? email))
        .join(', ');
    const { rtfFile, ...body } = readBody(fields);
    const attachments = (fields.attachments ?? []).map((each) => readAttachment(reader, each));
    return {
      headers: [
        ['From', formatAddress(fields.senderName, fields.senderSmtpAddress ?? fields.senderEmail)],
        ['To', listRecipients('to')],
        ['Cc', listRecipients('cc')],
        ['Bcc', listRecipients('bcc')],
        ['Date', fields.clientSubmitTime ?? fields.messageDeliveryTime ?? ''],
        ['Subject', fields.subject ?? ''],
        ['Start', fields.apptStartWhole ?? ''],
        ['End', fields.apptEndWhole ?? ''],
        ['Location', fields.apptLocation ?? ''],
      ],
      ...body,
      attachments: rtfFile ? [rtfFile, ...attachments] : attachments,
    };
  } catch {
    throw new Refusal('unreadable', 'It is damaged. Save it from Outlook again.');
  }
}

/** The code page of 8-bit strings is one of the fields, so such a message is parsed twice. */
function openMessage(
  bytes: Uint8Array,
  ansiEncoding?: string,
): { reader: Reader; fields: FieldsData } {
  const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  reader.parserConfig = { ansiEncoding };
  const fields = reader.getFileData();
  if (fields.error) throw new Error(fields.error);
  if (ansiEncoding) return { reader, fields };
  const { messageCodepage, internetCodepage = 1252 } = fields;
  const codePage =
    messageCodepage ?? ansiByInternetCodePage.get(internetCodepage) ?? internetCodepage;
  const encoding = `cp${codePage}`;
  return openMessage(bytes, iconv.encodingExists(encoding) ? encoding : 'cp1252');
}

/** An Exchange directory name, which has no "@", means nothing to a reader. */
function formatAddress(name = '', address = '') {
  if (!address.includes('@') || address === name) return name || address;
  return name ? `${name} <${address}>` : address;
}

/** Outlook stores a body as text, as HTML, as either inside RTF, or as true RTF. */
function readBody({
  body: text,
  bodyHtml,
  html: htmlBytes,
  compressedRtf,
  internetCodepage,
}: FieldsData) {
  const html = bodyHtml ?? (htmlBytes && decodeHtml(htmlBytes, internetCodepage));
  if (text?.trim() || html || !compressedRtf) return { text, html };
  const rtf = Buffer.from(decompressRTF([...compressedRtf]));
  if (!/\\from(html|text)/.test(rtf.toString('latin1', 0, 1000)))
    return { rtfFile: { path: 'body.rtf', bytes: rtf } };
  const content = deEncapsulateSync(rtf, { decode: iconv.decode });
  return content.mode === 'html' ? { html: String(content.text) } : { text: String(content.text) };
}

function decodeHtml(bytes: Uint8Array, codePage?: number) {
  const encoding = `cp${codePage}`;
  return iconv.encodingExists(encoding)
    ? iconv.decode(Buffer.from(bytes), encoding)
    : decodeText(bytes);
}

function readAttachment(reader: Reader, fields: FieldsData): MessageAttachment {
  const name = fields.fileName ?? fields.fileNameShort ?? fields.name ?? 'attachment';
  const path =
    name.replace(/[/\\]/g, '_') + (fields.innerMsgContent && !/\.msg$/i.test(name) ? '.msg' : '');
  if (!fields.innerMsgContent && fields.dataId === undefined)
    return { path, skipReason: 'The message has only a link to it, or an embedded object.' };
  return { path, bytes: reader.getAttachment(fields).content, contentId: fields.pidContentId };
}
