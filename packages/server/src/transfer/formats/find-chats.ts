import { Refusal } from '@satchel/plugin';
import { basename } from 'node:path/posix';
import { z } from 'zod';
import { formatBytes, type Limits } from '../../runtime/limits.ts';
import type { Entry } from '../import/archive.ts';
import type { ImportedChat } from '../imported-chat.ts';
import { findMissingShards } from './chatgpt-files.ts';
import { createChatGptFormat } from './chatgpt.ts';
import { claude } from './claude.ts';
import { makeOptional, optionalText } from './format.ts';
import { readJsonRecords } from './json-records.ts';
import { libreChat } from './librechat.ts';
import { openWebUi } from './open-webui.ts';
import { chatFileName, projectFileName } from './satchel-schema.ts';
import { createSatchelFormat } from './satchel.ts';

export interface FoundChat {
  title: string;
  /** Throws a refusal if the chat is invalid. */
  read: () => ImportedChat | Promise<ImportedChat>;
  /** The fraction of the export that has been parsed, from 0 to 1. */
  fraction: number;
}

const expected =
  'Expected an export of Satchel, ChatGPT, Claude, Open WebUI or LibreChat: the ZIP, or a JSON file of chats. If Claude gave you a list of links, download the conversations ZIP that it names.';

/** A file is not an export if its first `maxUnknownRecords` records contain no chat. */
const maxUnknownRecords = 100;

const titled = makeOptional(
  z.object({
    title: optionalText,
    name: optionalText,
    chat: makeOptional(z.object({ title: optionalText })),
  }),
);

const isProjectFile = ({ name }: Entry) => basename(name) === projectFileName;

const isChatFile = ({ name }: Entry) =>
  basename(name) === chatFileName || /^conversations(-\d+)?\.json$/.test(basename(name));

/** If entries with known chat file names exist, other JSON entries are attachments or metadata. */
function selectSourceEntries(entries: Entry[]) {
  if (entries.length === 1) return entries;
  // Projects come first, since their chats refer to them.
  const namedEntries = [...entries.filter(isProjectFile), ...entries.filter(isChatFile)];
  return namedEntries.length ? namedEntries : entries.filter(({ name }) => /\.json$/i.test(name));
}

/** Yields every chat of an export, including invalid ones. Refuses an upload without chats. */
export async function* findChats(entries: Entry[], limits: Limits): AsyncGenerator<FoundChat> {
  const formats = [
    createSatchelFormat(entries),
    claude,
    libreChat,
    openWebUi,
    createChatGptFormat(entries),
  ];
  const sources = selectSourceEntries(entries);
  const totalBytes = sources.reduce((sum, { size }) => sum + size, 1);
  let readBytes = 0;
  const createFoundChat = (title: string, read: FoundChat['read']) => ({
    title,
    read,
    fraction: readBytes / totalBytes,
  });
  const createBrokenChat = (title: string, reason: string) =>
    createFoundChat(title, () => Promise.reject(new Refusal('unreadable', reason)));

  async function* countBytes(source: Entry) {
    for await (const chunk of source.read()) {
      readBytes += chunk.length;
      yield chunk;
    }
  }

  /** Yields nothing if `source` is not a file of chats. */
  async function* readChats(source: Entry) {
    const pending: FoundChat[] = [];
    let [count, hasChats] = [0, false];
    try {
      for await (const { value, isTruncated } of readJsonRecords(
        countBytes(source),
        limits.maxImportChatBytes,
      )) {
        count++;
        const record = (typeof value === 'object' ? { ...value } : {}) as Record<string, unknown>;
        const format = formats.find((format) => format.matchesRecord(record));
        const names = titled.parse(record);
        const title = names?.title || names?.name || names?.chat?.title || `Chat ${count}`;
        if (isTruncated)
          pending.push(
            createBrokenChat(title, `It is larger than ${formatBytes(limits.maxImportChatBytes)}.`),
          );
        else if (format) pending.push(createFoundChat(title, () => format.read(record, source)));
        else pending.push(createBrokenChat(title, 'It is not a chat in any known format.'));
        if ((hasChats ||= !!format || isTruncated)) yield* pending.splice(0);
        else if (count === maxUnknownRecords) break;
      }
      isExport ||= hasChats || !count;
      if (!hasChats && count && isChatFile(source))
        problems.push(createBrokenChat(source.name, 'It holds no chats in any known format.'));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isExport ||= hasChats;
      const rest = count ? ` Nothing after its chat ${count} could be read.` : '';
      if (hasChats || isChatFile(source) || sources.length > 1)
        problems.push(createBrokenChat(source.name, error.message + rest));
      cause ||= `${error.message} `;
    }
  }

  const problems: FoundChat[] = [];
  let [isExport, cause, total] = [false, '', 0];
  for (const source of sources) {
    for await (const chat of readChats(source)) {
      if (++total > limits.maxImportEntries) {
        const message = `The export holds more than ${limits.maxImportEntries} chats. Split it.`;
        throw new Refusal('too_large', message);
      }
      yield chat;
    }
  }
  if (!isExport) throw new Refusal('unsupported_type', `No chats were found. ${cause}${expected}`);
  yield* problems;
  for (const name of await findMissingShards(entries))
    yield createBrokenChat(name, 'The export lists this file of chats, but does not hold it.');
}
