import type { TableSummary } from './table.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface InputFile {
  name: string;
  /** Found from the bytes: one of the plugin's `accepts`. */
  mediaType: string;
  /** Never empty. */
  bytes: Uint8Array;
}

/** Upright, in sRGB and free of metadata: the form that every provider takes. */
export interface Picture {
  mediaType: 'image/jpeg' | 'image/png';
  bytes: Uint8Array;
  width: number;
  height: number;
}

export interface ReadingLimits {
  /** Refuse an image with more pixels than this as `unreadable`. */
  maxPixels: number;
  /** The longest side of an image, in pixels. */
  maxSide: number;
  /** The most that an image may have in bytes, before base64. */
  maxBytes: number;
}

/** What the transcriber model heard. */
export interface Transcript {
  text: string;
  /** Empty if the model gives no times. */
  segments: { text: string; startSecond: number; endSecond: number }[];
}

export interface ProcessOptions extends ReadingLimits {
  /**
   * The first section that is still needed, when reading resumes. The host drops earlier ones,
   * so only a plugin whose sections are costly has to skip them itself.
   */
  from: number;
  /** How many of the sections before `from` have an image, for a plugin that caps them. */
  picturesBefore: number;
  /** The text encoding that the user chose, as a `TextDecoder` label. It overrides detection. */
  encoding?: string;
  /** For a type with `needsTranscript`. Until the host has it, `process` yields no sections. */
  transcript?: Transcript;
  /** Aborted when the rest is no longer needed. */
  signal: AbortSignal;
}

export interface DeferredOptions extends Omit<ProcessOptions, 'from'> {
  /** The numbers of the deferred sections that remain, in ascending order. */
  sections: number[];
  /** How many of the file's sections have an image so far, for a plugin that caps them. */
  picturesBefore: number;
}

export interface ViewOptions extends ReadingLimits {
  /** If undefined, render an image that represents the whole file, such as its first page. */
  section?: number;
}

/** The first value that `process` yields. */
export interface FileSummary {
  kind: 'summary';
  /** The unit of a section, such as a page. */
  unit: 'page' | 'slide' | 'picture' | 'section';
  /** The number of sections, if it is known in advance. */
  sectionCount?: number;
  /** Notes on the whole file for the user and the model, such as omitted content. */
  notes?: string[];
  /** The text encoding in use, if it was guessed or chosen. The user may then choose another. */
  encoding?: string;
  /** False if `view` has no image to render for this file. */
  viewable?: boolean;
  /** Whether `readEntries` has files to yield. */
  hasEntries?: boolean;
  /** For a type with `hasTables`: the summaries of what `readTables` returns, in order. */
  tables?: TableSummary[];
  /** Small facts for the plugin's own procedures and preview. Models do not see them. */
  metadata?: Record<string, Json>;
  /** Stored in place of the upload, such as a fitted photo. The plugin must accept its type. */
  replacement?: { mediaType: string; bytes: Uint8Array };
}

/** A piece of a file: what tools read, search returns and citations name. */
export interface Section {
  kind: 'section';
  /** From 1, with no gaps. For a paged file, the page number. */
  number: number;
  /** Such as "Page 3" or "Lines 1–80". */
  label: string;
  /** The headings that apply to the section, outermost first. */
  headingPath?: string[];
  /** The file's own text, or empty. */
  text: string;
  /** An image whose bytes equal the stored file is not stored twice. */
  picture?: Picture;
  /** A note on this section for the user and the model, such as "Read by OCR." */
  note?: string;
  /** The section has content that could not be turned into text. The user is warned. */
  unread?: boolean;
  /**
   * A placeholder for a section that is slow to extract, such as a scanned page. The host stores
   * it, goes on with the later sections, and then replaces it with one from `processDeferred`.
   */
  deferred?: boolean;
}
