import { Refusal } from '@satchel/plugin';
import type { ImportedMessage } from '../imported-chat.ts';

/**
 * Sorts `messages` topologically by `parentId`, stably. Throws a refusal for duplicate ids or a
 * cycle.
 */
export function sortParentsFirst(messages: ImportedMessage[]): ImportedMessage[] {
  const byId = new Map<unknown, ImportedMessage>(messages.map((message) => [message.id, message]));
  if (byId.size < messages.length)
    throw new Refusal('unreadable', 'Two of its messages have the same id.');

  const sorted = new Set<ImportedMessage>();
  for (const message of messages) {
    const ancestors = new Set<ImportedMessage>();
    let next: ImportedMessage | undefined = message;
    for (; next && !sorted.has(next); next = byId.get(next.parentId)) {
      if (ancestors.has(next))
        throw new Refusal('unreadable', 'Its messages answer each other in a circle.');
      ancestors.add(next);
    }
    for (const ancestor of [...ancestors].reverse()) sorted.add(ancestor);
  }
  return [...sorted].map((message) =>
    byId.has(message.parentId) ? message : { ...message, parentId: null },
  );
}
