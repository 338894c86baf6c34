import type { BlobKey } from '@satchel/storage';
import type { StoredFile } from '../../db/schema/files.ts';

// A file's key is `chatId/fileId.storeTag`, with the id of the chat that it was first attached to.
// The key of a section's image is `chatId/extractionId.storeTag.sectionNumber`.

export const formatKey = ({ chatId, name }: BlobKey) => `${chatId}/${name}`;

export function parseKey(key: string): BlobKey {
  const [chatId = '', name = ''] = key.split('/');
  return { chatId, name };
}

export const getStoreTag = (key: string) => key.split('.')[1];

export const getImageKey = (
  { id, storageKey }: StoredFile,
  extractionId: string,
  section: number,
) => `${storageKey.replace(`/${id}`, `/${extractionId}`)}.${section}`;
