import type { DraftRecord } from '@satchel/client/composer';

export interface DraftBackup {
  /** The id of the edited message, or undefined for the main draft. */
  replaces?: string;
  record: DraftRecord;
}

const getStorageKey = (userId: string, chatId = 'new') => `unsaved-drafts/${userId}/${chatId}`;

/**
 * Carries unsaved drafts across a reload. A request made during unload may be cancelled, or arrive
 * after the next page has loaded the chat, whereas `sessionStorage` is synchronous.
 */
export function writeDraftBackups(
  userId: string,
  chatId: string | undefined,
  backups: DraftBackup[],
) {
  if (backups.length)
    sessionStorage.setItem(getStorageKey(userId, chatId), JSON.stringify(backups));
}

/** Returns a chat's backups and deletes them. */
export function takeDraftBackups(userId: string, chatId: string | undefined) {
  const key = getStorageKey(userId, chatId);
  const backups = JSON.parse(sessionStorage.getItem(key) ?? '[]') as DraftBackup[];
  sessionStorage.removeItem(key);
  return backups;
}
