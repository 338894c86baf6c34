import type { Omission } from '../db/omission.ts';
import type { AttachmentPart, Part } from '../db/message-parts.ts';
import type { ReplyFailure, Summary, Usage } from '../db/schema/chats.ts';

export interface ImportedFile {
  /** Parts with the same id share one file. A UUID is remapped wherever the chat mentions it. */
  id?: string;
  name?: string;
  /** Used only in the note for a file that is not imported. The type is detected from the bytes. */
  mediaType?: string;
  /** If absent, the file is replaced by a note. */
  bytes?: Uint8Array | (() => AsyncIterable<Uint8Array>);
  /** The media type of the original upload, before conversion. */
  sourceMediaType?: string;
  originalSize?: number;
  /** Notes on the original image, such as that it was animated. */
  notes?: string[];
  /** The text encoding for extraction, which overrides detection. */
  encoding?: string;
  madeByModel?: boolean;
  createdAt?: Date;
}

export type ImportedPart =
  Exclude<Part, AttachmentPart> | { type: 'file'; file: ImportedFile; whole?: boolean };

export interface ImportedMessage {
  id: string;
  /** A message without a parent in the chat is a root. */
  parentId?: string | null;
  role: 'user' | 'assistant';
  parts: ImportedPart[];
  status?: 'done' | 'stopped' | 'failed';
  createdAt?: Date;
  /** The date in the user's time zone. The default is that of `createdAt` in UTC. */
  day?: string;
  model?: string | null;
  failure?: ReplyFailure | null;
  usage?: Usage | null;
  omissions?: Omission[];
  summary?: Summary | null;
}

export interface ImportedDraft {
  /**
   * The id of the user message that the draft edits. If omitted or null, this is the chat's main
   * draft.
   */
  replaces?: string | null;
  text: string;
  model?: string | null;
  /** A file that is in no message and not in the chat's `files` is imported as unsent. */
  files?: { file: ImportedFile; whole?: boolean }[];
}

/** A kind of exported content that a chat cannot represent. */
export type OmissionKind = 'hidden_message' | 'tool_step' | 'citation' | 'unknown';

/** The common form of all import formats. Its content is untrusted. */
export interface ImportedChat {
  /** The id in the source product. If set, the same chat is imported only once. */
  id?: string;
  title?: string;
  /** If set, this is a project, which has `files` and no messages. */
  project?: { instructions: string };
  /** The source id of the chat's project. It is ignored if the user does not have that project. */
  projectId?: string;
  /** The text of the next message, unless `drafts` is given. */
  draft?: string;
  drafts?: ImportedDraft[];
  /** The model for the next message, as `connection/model`. */
  model?: string | null;
  createdAt?: Date;
  updatedAt?: Date;
  /** The last message of the selected branch. The default is the last message. */
  leafId?: string | null;
  /** Every branch, with siblings oldest first. */
  messages: ImportedMessage[];
  /** Files to import even if no message references them. */
  files?: ImportedFile[];
  /** One item for each element of the source that was omitted. */
  omissions?: OmissionKind[];
}
