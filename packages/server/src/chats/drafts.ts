import { and, eq, isNull } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { getAttachmentParts, joinTextParts } from '../db/message-parts.ts';
import { drafts, type DraftFile } from '../db/schema/chats.ts';
import { attachments } from '../db/schema/files.ts';
import type { AnyAttachment } from '../files/attachments/find.ts';
import { findMessage } from './find.ts';

export interface DraftAddress {
  chatId: string;
  /** The id of the message being edited. If omitted or null, addresses the chat's main draft. */
  replaces?: string | null;
}

interface DraftContent {
  text: string;
  model: string | null;
  files: DraftFile[];
}

/** Sets the given fields of a draft. A new edit starts as a copy of its message. */
export async function saveDraft(
  db: Orm,
  { chatId, replaces }: DraftAddress,
  change: Partial<DraftContent>,
) {
  const { parts = [] } = replaces ? await findMessage(db, chatId, replaces, 'user') : {};
  const {
    text = joinTextParts(parts),
    model,
    files = getAttachmentParts(parts).map(({ id, whole = false }) => ({ id, whole })),
  } = change;
  await db
    .insert(drafts)
    .values({ id: replaces ?? chatId, chatId, text, model, files })
    .onConflictDoUpdate({
      target: drafts.id,
      set: { chatId, text: change.text, model: change.model, files: change.files },
    });
}

/** The caller has checked that `replaces` is a message of the chat. */
export const deleteDraft = (db: Orm, { chatId, replaces }: DraftAddress) =>
  db.delete(drafts).where(eq(drafts.id, replaces ?? chatId));

/** Clears a draft after it is sent. Unsent files remain, with their model and options. */
export async function clearSentDraft(tx: Orm, { chatId, replaces }: DraftAddress) {
  const isLeftOver = and(
    eq(attachments.chatId, chatId),
    eq(attachments.state, 'unsent'),
    replaces ? eq(attachments.replacesId, replaces) : isNull(attachments.replacesId),
  );
  if (await tx.$count(attachments, isLeftOver))
    await saveDraft(tx, { chatId, replaces }, { text: '' });
  else await deleteDraft(tx, { chatId, replaces });
}

/**
 * Loads the main draft and then the open edits, each with its saved files and then any newer
 * uploads.
 */
export async function loadDrafts(db: Orm, chatId: string, chatAttachments: AnyAttachment[] = []) {
  const rows = await db.select().from(drafts).where(eq(drafts.chatId, chatId)).orderBy(drafts.id);
  const main = rows.find(({ id }) => id === chatId) ?? {
    id: chatId,
    text: '',
    model: null,
    files: [],
  };
  const sentIds = new Set(chatAttachments.flatMap(({ id, state }) => (state === 'sent' ? id : [])));

  function describeDraft({ id, text, model, files }: DraftContent & { id: string }) {
    const replaces = id === chatId ? null : id;
    const uploadIds = new Set(
      chatAttachments.flatMap((each) =>
        each.state !== 'sent' && each.replacesId === replaces ? each.id : [],
      ),
    );
    const saved = files.filter(
      (file) => uploadIds.delete(file.id) || (replaces && sentIds.has(file.id)),
    );
    return {
      replaces,
      text,
      model,
      files: [...saved, ...[...uploadIds].map((id) => ({ id, whole: false }))],
    };
  }
  return {
    main: describeDraft(main),
    edits: rows.filter((row) => row !== main).map(describeDraft),
  };
}
