import { entryLabelSeparator } from './entry.ts';
import type { FileSummary, Json, Picture } from './reading.ts';
import type { ChatTask, WorkerTask } from './task.ts';

/** The immutable properties of an attachment. */
export interface AttachmentInfo {
  id: string;
  name: string;
  mediaType: string;
  size: number;
  /** The user who attached it, or null when a model made it. */
  authorId: string | null;
  unit: FileSummary['unit'];
  /** Whether its plugin's `view` can render it. */
  viewable: boolean;
  /** Its plugin can read tables from it. */
  hasTables: boolean;
}

export interface StoredSection {
  number: number;
  label: string;
  text: string;
  note: string | null;
  unread: boolean;
  hasPicture: boolean;
  tokens: number;
}

/** A file inside a container. */
export interface EntryInfo {
  /** Names the entry to `get`, `read`, `view` and the tasks, which number its sections from 1. */
  id: string;
  path: string;
  size?: number;
  /** Absent if the entry was not inflated. */
  mediaType?: string;
  /** Why the entry is not read. */
  skipReason?: string;
  /** The container's number for the entry's first section, once extraction has reached it. */
  firstSection?: number;
  /** How many of its sections have been read. */
  sectionsRead: number;
}

export interface Passage {
  attachment: AttachmentInfo;
  section: Pick<StoredSection, 'number' | 'label'>;
  /** The part of the section that matches best. */
  text: string;
}

/**
 * The files of one chat, and nothing else. An id from anywhere else is refused as `not_found`.
 * A tool gets only the files of the messages in the current branch.
 */
export interface ChatFiles {
  get(attachmentId: string): Promise<
    AttachmentInfo & {
      metadata: Record<string, Json>;
      sectionCount: number | null;
      sectionsRead: number;
      complete: boolean;
      /** The error message, if extraction ended early. */
      failure: string | null;
    }
  >;

  /**
   * Sections in order, as many as fit in `maxTokens`. A section that is too long by itself comes
   * back in pieces: pass `nextOffset` as `offset` for the next. Waits briefly for reading.
   */
  read(
    attachmentId: string,
    range?: { from?: number; to?: number; offset?: number; maxTokens?: number },
  ): Promise<{ sections: StoredSection[]; nextOffset?: number }>;

  /** The entries of a container, at any depth. Empty for any other file. */
  listEntries(attachmentId: string): Promise<EntryInfo[]>;

  /**
   * The entry whose path is `path`, or else the only one that ends with it. Waits briefly for
   * reading, and refuses an entry that is missing or is not read. Undefined without a `path`, and
   * for a file that is not a container, since models also pass a file's own name as its `path`.
   */
  findEntry(
    attachmentId: string,
    path: string | null | undefined,
  ): Promise<(EntryInfo & { firstSection: number }) | undefined>;

  /** Number and label of every section that has been read. */
  outline(attachmentId: string): Promise<Passage['section'][]>;

  /**
   * Up to `limit` passages, best first. With `exact`, the lines that contain `query`, in order, as
   * many as fit in `maxTokens`. Waits briefly for reading, and lists the files it did not finish.
   */
  search(
    query: string,
    options?: {
      attachmentId?: string;
      /** Restricts the search of `attachmentId` to these sections, such as an entry's. */
      range?: { firstSection: number; sectionsRead: number };
      limit?: number;
      exact?: boolean;
      maxTokens?: number;
      offset?: number;
    },
  ): Promise<{
    passages: Passage[];
    /** The number of sections with any word of `query`, or with `exact`, of occurrences. */
    matchCount: number;
    /** Whether `matchCount` was extrapolated from a sample. */
    isEstimate: boolean;
    /** The `offset` of the next page, if there is one. */
    nextOffset?: number;
    unfinished: AttachmentInfo[];
  }>;

  /** Renders the file or one section as an image, within the providers' size limits. */
  view(attachmentId: string, section?: number): Promise<Picture>;

  /** Runs one of a plugin's `tasks` on the file's bytes, in a worker. */
  runTask<Input, Output>(
    task: WorkerTask<Input, Output>,
    attachmentId: string,
    input: Input,
  ): Promise<Output>;

  /** Runs one of a plugin's `chatTasks` in a worker. `attachmentId` narrows its files to one. */
  runChatTask<Input, Output>(
    task: ChatTask<Input, Output>,
    input: Input,
    options?: { attachmentId?: string },
  ): Promise<Output>;
}

/** The target of a Markdown link that opens a file at a section in the web chat. */
export const citationLink = (attachmentId: string, section: number | string) =>
  `attachment:${attachmentId}#${section}`;

/** The line above a section's text, from which a model learns its number. */
export function sectionHeading({ number, label }: Passage['section']) {
  const hasNumber = /^\D+(\d+)(?![\d–])/.exec(label)?.[1] === String(number);
  return hasNumber && !label.includes(entryLabelSeparator)
    ? `[${label}]`
    : `[Section ${number}: ${label}]`;
}
