import { definePlugin, type InputFile } from '@satchel/plugin';
import { createDocumentReader } from '@satchel/plugin/document';
import type { Message } from './message.ts';
import { isMail, isMailbox, isOutlookMessage, isWebArchive } from './sniff.ts';

const mailbox = 'application/mbox';
const outlookMessage = 'application/vnd.ms-outlook-message';

/** The host passes the same file to `readEntries` and to `process`, which thus share one parse. */
const messagesByFile = new WeakMap<InputFile, Promise<Message>>();

async function parseMessage({ bytes, mediaType }: InputFile, encoding?: string) {
  return mediaType === outlookMessage
    ? (await import('./outlook.ts')).parseOutlookMessage(bytes)
    : (await import('./mime.ts')).parseMimeMessage(bytes, encoding);
}

const getMessage = (file: InputFile) => messagesByFile.getOrInsertComputed(file, parseMessage);

const messageReader = createDocumentReader(async (file, { encoding }) => {
  const message = await (encoding ? parseMessage(file, encoding) : getMessage(file));
  return (await import('./message.ts')).formatMessage(message);
});

export const mailPlugin = () =>
  definePlugin({
    accepts: [
      {
        mediaType: 'application/x-mimearchive',
        label: 'MHTML',
        extensions: ['mht', 'mhtml'],
        text: true,
        sniff: isWebArchive,
      },
      {
        mediaType: 'message/rfc822',
        label: 'Mail',
        extensions: ['eml'],
        text: true,
        sniff: isMail,
      },
      {
        mediaType: mailbox,
        label: 'MBOX',
        extensions: ['mbox', 'mbx'],
        text: true,
        sniff: isMailbox,
      },
      {
        mediaType: outlookMessage,
        label: 'Outlook message',
        extensions: ['msg'],
        sniff: isOutlookMessage,
      },
    ],

    async *process(file, options) {
      if (file.mediaType === mailbox) yield { kind: 'summary', unit: 'section', hasEntries: true };
      else yield* messageReader.process(file, options);
    },

    async *readEntries(file) {
      if (file.mediaType === mailbox)
        yield* (await import('./mailbox.ts')).splitMailbox(file.bytes);
      else yield* (await getMessage(file)).attachments;
    },
  });
