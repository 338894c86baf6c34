import type { RefusalReason } from '@satchel/plugin';
import type { OmissionKind } from '../imported-chat.ts';
import type { NoteReason } from './files.ts';

export interface ImportResult {
  /** The chats that were added, in the export's order. */
  chatIds: string[];
  projectIds: string[];
  skipped: { title: string; reason: string }[];
  /** The number of chats and projects skipped as already imported. */
  alreadyPresent: number;
  /** The number of files imported with the added chats. */
  files: number;
  /** The number of files that were replaced by notes, by reason. */
  filesAsNotes: Partial<Record<NoteReason, number>>;
  /** The number of omitted items in those chats, by kind. */
  omitted: Partial<Record<OmissionKind, number>>;
  /** The reason that the import ended early. Importing the same export again adds the rest. */
  failure?: { reason: RefusalReason; message: string };
}

export const createEmptyResult = (): ImportResult => ({
  chatIds: [],
  projectIds: [],
  skipped: [],
  alreadyPresent: 0,
  files: 0,
  filesAsNotes: {},
  omitted: {},
});
