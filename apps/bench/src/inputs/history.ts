import { generateParagraphs } from './prose.ts';

/** An Open WebUI export: many four-message chats, and one long chat that is the most recent. Its ids are new. */
export function generateHistory(chats: number, longChatMessages: number) {
  const idPrefix = crypto.randomUUID();
  const source = generateParagraphs(chats);
  function buildChat(title: string, length: number, time: number) {
    const messages = Array.from({ length }, (_, index) => ({
      id: `m${index}`,
      parentId: index ? `m${index - 1}` : null,
      role: index % 2 ? 'assistant' : 'user',
      content: index === length - 1 ? 'The last word.' : source.next().value,
      timestamp: time,
    }));
    const history = {
      currentId: `m${length - 1}`,
      messages: Object.fromEntries(messages.map((message) => [message.id, message])),
    };
    return {
      id: `${idPrefix} ${title}`,
      created_at: time,
      updated_at: time,
      chat: { title, history },
    };
  }
  const start = Date.parse('2025-01-01') / 1000;
  const all = Array.from({ length: chats - 1 }, (_, index) =>
    buildChat(`Chat ${index}`, 4, start + index),
  );
  return new File(
    [JSON.stringify([...all, buildChat('The long chat', longChatMessages, start + chats)])],
    'chats.json',
  );
}
