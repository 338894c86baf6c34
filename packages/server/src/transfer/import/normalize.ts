import { Refusal } from '@satchel/plugin';
import { exceedsMaxDepth } from '../../text/json-depth.ts';
import { sanitizeJson, sanitizeText } from '../../text/sanitize.ts';
import { maxInstructionsLength, type Limits } from '../../runtime/limits.ts';
import { escapeBody } from '../../prompt/attachment-block.ts';
import type { ImportedChat, ImportedPart } from '../imported-chat.ts';
import { sortParentsFirst } from './tree.ts';

const earliest = Date.UTC(1990, 0);
const clockSlackMs = 2 * 24 * 3_600_000;
/** A multiple of `maxMessageLength`, since a reply also contains reasoning and tool results. */
const longestInMessages = 4;
/** The estimated length in characters of a file part or its note. */
const fileLength = 400;

export const toValidDate = (date: Date | undefined) =>
  date && +date >= earliest && +date <= Date.now() + clockSlackMs ? date : undefined;

/**
 * Truncates a title, name or id to 200 characters, and removes characters that PostgreSQL rejects.
 */
export const sanitizeLabel = (text: string) => sanitizeText(text.slice(0, 200));

export type NormalizedChat = ReturnType<typeof normalizeImportedChat>;

/** Makes `chat` valid for the database, the web chat and every provider, or throws a refusal. */
export function normalizeImportedChat(chat: ImportedChat, limits: Limits) {
  const { maxImportChatMessages, maxMessageLength } = limits;
  if (chat.messages.length > maxImportChatMessages)
    throw new Refusal('too_large', `It has more than ${maxImportChatMessages} messages.`);
  const ordered = sortParentsFirst(chat.messages);
  const last = ordered.at(-1);
  const drafts = normalizeDrafts(chat, limits);
  if (!last && !chat.project && !drafts.some(({ text, files }) => text || files.length))
    throw new Refusal('empty', 'It has no messages.');

  const times = ordered.flatMap((message) => toValidDate(message.createdAt) ?? []);
  const createdAt =
    toValidDate(chat.createdAt) ?? times[0] ?? toValidDate(chat.updatedAt) ?? new Date();
  const timesById = new Map<unknown, Date>();
  const maxLength = longestInMessages * maxMessageLength;
  const messages = ordered.map((message) => {
    const time = toValidDate(message.createdAt) ?? timesById.get(message.parentId) ?? createdAt;
    timesById.set(message.id, time);
    const parts = message.parts.map(normalizePart);
    const { failure, usage, summary, omissions } = message;
    const length = parts.reduce(
      (sum, part) => sum + (part.type === 'file' ? fileLength : JSON.stringify(part).length),
      JSON.stringify([failure, summary, omissions]).length,
    );
    if (length > maxLength)
      throw new Refusal('too_large', `One of its messages has more than ${maxLength} characters.`);
    const day = toValidDate(new Date(message.day ?? NaN)) ?? time;
    return {
      ...sanitizeJson({ failure, usage, summary, omissions }),
      id: message.id,
      parentId: message.parentId,
      role: message.role,
      status: message.status ?? 'done',
      parts,
      model: message.model && sanitizeLabel(message.model),
      day: day.toISOString().slice(0, 10),
      createdAt: time,
    };
  });

  return {
    title: sanitizeLabel(chat.title ?? '').trim(),
    ...(chat.project && {
      instructions: sanitizeText(chat.project.instructions.slice(0, maxInstructionsLength)),
    }),
    drafts,
    model: chat.model && sanitizeLabel(chat.model),
    createdAt,
    updatedAt: toValidDate(chat.updatedAt) ?? times.reduce((a, b) => (b > a ? b : a), createdAt),
    leafId: messages.find(({ id }) => id === chat.leafId)?.id ?? last?.id,
    messages,
    files: chat.files ?? [],
  };
}

/** Drops empty drafts and the edits of unknown messages, and keeps one draft for each message. */
function normalizeDrafts(
  { draft = '', drafts = [{ text: draft }], messages }: ImportedChat,
  limits: Limits,
) {
  const editableIds = new Set(messages.flatMap(({ id, role }) => (role === 'user' ? id : [])));
  const normalized = drafts
    .map(({ replaces, text, model, files = [] }) => ({
      replaces: replaces ?? undefined,
      text: sanitizeText(text.slice(0, limits.maxMessageLength)),
      model: model && sanitizeLabel(model),
      files,
    }))
    .filter(({ replaces, text, model, files }) =>
      replaces === undefined ? text || model || files.length : editableIds.has(replaces),
    );
  return [...new Map(normalized.map((each) => [each.replaces, each])).values()];
}

function normalizePart(part: ImportedPart): ImportedPart {
  if (part.type === 'file') return part;
  if (part.type === 'tool-result')
    return sanitizeJson({
      ...part,
      name: sanitizeToolName(part.name),
      output: escapeBody(part.output),
    });
  if (part.type !== 'tool-call') return sanitizeJson(part);
  if (exceedsMaxDepth(part.input))
    throw new Refusal('too_complex', 'The input of one of its tool calls is nested too deeply.');
  // Providers accept only an object as tool input.
  const isObject = typeof part.input === 'object' && part.input && !Array.isArray(part.input);
  const input = isObject ? part.input : { input: part.input };
  return sanitizeJson({ ...part, name: sanitizeToolName(part.name), input });
}

/** Restricts `name` to the characters and length that every provider accepts. */
const sanitizeToolName = (name: string) => name.slice(0, 64).replace(/[^\w-]/g, '_') || 'tool';
