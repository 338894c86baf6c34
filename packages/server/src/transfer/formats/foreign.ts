import { parseJsonOrText } from '../../text/json.ts';
import { sortParentsFirst } from '../import/tree.ts';
import type {
  ImportedChat,
  ImportedFile,
  ImportedMessage,
  ImportedPart,
  OmissionKind,
} from '../imported-chat.ts';

/** An omission marks skipped content, so that the import result can count it. */
export type ForeignPart = ImportedPart | { type: 'omission'; kind: OmissionKind };
export type ForeignMessage = Omit<ImportedMessage, 'parts'> & { parts: ForeignPart[] };
type ForeignChat = Omit<ImportedChat, 'messages'> & { messages: ForeignMessage[] };

export const createOmission = (kind: OmissionKind): ForeignPart => ({ type: 'omission', kind });

export const createTextParts = (text: string | undefined, type: 'text' | 'reasoning' = 'text') =>
  (text?.trim() ? [{ type, text }] : []) satisfies ImportedPart[];

export const createFilePart = (file: ImportedFile): ImportedPart => ({ type: 'file', file });

/** Only a data URL has bytes. Other URLs refer to the source server, and are never fetched. */
export function createDataUrlPart(
  url: string,
  { name, type, mediaType = type }: { name?: string; type?: string; mediaType?: string },
) {
  const [head, subtype] = /^data:[\w.+-]+\/([\w.+-]+)[^,]*;base64,/.exec(url.slice(0, 200)) ?? [];
  if (!head) return createFilePart({ name, mediaType });
  const bytes = Buffer.from(url.slice(head.length), 'base64');
  return createFilePart({ name: name ?? `${type ?? 'file'}.${subtype}`, mediaType, bytes });
}

/**
 * Creates a file part for the extracted `text`. If `name` denotes a binary format, `.txt` is
 * appended.
 */
export function createExtractedTextPart(name: string | undefined, text: string) {
  const wasBinary = /\.(pdf|docx?|pptx?|xlsx?|od[tsp]|rtf|epub|html?|ipynb|eml|msg)$/i;
  return createFilePart({
    name: name ? name.replace(wasBinary, '$&.txt') : 'Pasted text.txt',
    bytes: Buffer.from(text),
  });
}

/** Builds a tool call and its result from one record whose `input` is JSON text. */
export function createToolStepParts(
  callId: string,
  name = 'tool',
  input = '{}',
  output = '',
): ImportedPart[] {
  return [
    { type: 'tool-call', callId, name, input: parseJsonOrText(input) },
    { type: 'tool-result', callId, name, output: output || '[Done.]' },
  ];
}

/**
 * Removes empty messages, reparents their children, and merges consecutive assistant messages.
 * Siblings are sorted oldest first.
 */
export function compactMessageTree(chat: ForeignChat): ImportedChat {
  const allMessages = chat.messages.map((message) => ({
    ...message,
    parts: message.parts.filter((part) => part.type !== 'omission'),
  }));
  const getTimestamp = ({ createdAt }: ImportedMessage) => Number(createdAt) || Number.MAX_VALUE;
  /** Maps each message id to that message if it is kept, or else to its nearest kept ancestor. */
  const visibleAncestors = new Map<unknown, ImportedMessage | undefined>();
  const visibleMessages: ImportedMessage[] = [];
  for (const message of sortParentsFirst(allMessages)) {
    const parent = visibleAncestors.get(message.parentId);
    const isVisible = message.parts.length > 0 || (message.status ?? 'done') !== 'done';
    const visibleAncestor = isVisible ? { ...message, parentId: parent?.id } : parent;
    visibleAncestors.set(message.id, visibleAncestor);
    if (isVisible && visibleAncestor) visibleMessages.push(visibleAncestor);
  }

  const childrenOf = Map.groupBy(visibleMessages, ({ parentId }) => parentId);
  const joinedInto = new Map<unknown, ImportedMessage>();
  const messages: ImportedMessage[] = [];
  for (const message of visibleMessages) {
    const parent = joinedInto.get(message.parentId);
    const isNextStep =
      message.role === 'assistant' &&
      parent?.role === 'assistant' &&
      childrenOf.get(message.parentId)?.length === 1;
    joinedInto.set(message.id, isNextStep ? parent : message);
    if (isNextStep) {
      for (const part of message.parts) parent.parts.push(part);
      parent.status = message.status;
      parent.failure = message.failure;
      parent.model = message.model ?? parent.model;
    } else messages.push(Object.assign(message, { parentId: parent?.id }));
  }

  return {
    ...chat,
    omissions: chat.messages.flatMap(({ parts }) =>
      parts.flatMap((part) => (part.type === 'omission' ? part.kind : [])),
    ),
    leafId: joinedInto.get(visibleAncestors.get(chat.leafId)?.id)?.id,
    messages: messages.sort((a, b) => getTimestamp(a) - getTimestamp(b)),
  };
}
