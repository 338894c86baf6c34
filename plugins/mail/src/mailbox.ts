import { Refusal, type Entry } from '@satchel/plugin';
import { isUtf8 } from 'node:buffer';
import { decodeWords } from 'postal-mime';

/** Some writers leave "From " in a body unescaped, so a time and a header must follow it. */
const separator = /^From \S+ .*\d\d:\d\d.*\r?\n(?=[\w-]+:)/m;
const maxSubjectChars = 80;

/** Yields each message as a file, named by its position and its subject. */
export function* splitMailbox(bytes: Uint8Array): Generator<Entry> {
  const messages = Buffer.from(bytes)
    .toString('latin1')
    .split(separator)
    .filter((message) => message.trim());
  if (!messages.length) throw new Refusal('empty', 'The mailbox has no messages in it.');
  const digitCount = String(messages.length).length;
  for (const [index, message] of messages.entries()) {
    const number = String(index + 1).padStart(digitCount, '0');
    yield {
      path: `${`${number} ${getSubject(message)}`.trim()}.eml`,
      bytes: Buffer.from(message.replace(/^>(?=>*From )/gm, ''), 'latin1'),
      isOrdered: true,
    };
  }
}

function getSubject(message: string) {
  const [headers = ''] = message.split(/\r?\n\r?\n/, 1);
  const raw = Buffer.from(/^subject:(.*(?:\r?\n[ \t].*)*)/im.exec(headers)?.[1] ?? '', 'latin1');
  const subject = decodeWords(raw.toString(isUtf8(raw) ? 'utf8' : 'latin1').replace(/\s+/g, ' '));
  return subject.replace(/[/\\]/g, '_').trim().slice(0, maxSubjectChars);
}
