import { sql } from 'drizzle-orm';

/**
 * The title of a row of `chats` for a list. A chat with no message is named after its draft's text,
 * or its first file. The names are literal, since Drizzle omits a column's table in a selection.
 */
export const listedChatTitle = sql<string>`coalesce(
  nullif(chats.title, ''),
  (select nullif(trim(left(regexp_replace(left(text, 240), '\\s+', ' ', 'g'), 60)), '')
    from drafts where drafts.id = chats.id),
  (select name from attachments as own where own.chat_id = chats.id order by own.created_at limit 1),
  '')`;
