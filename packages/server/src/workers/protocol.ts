import type {
  FileSummary,
  Json,
  Named,
  Picture,
  ProcessOptions,
  ReadTablesOptions,
  RefusalDetails,
  RefusalReason,
  Section,
  TableSummary,
  ViewOptions,
} from '@satchel/plugin';
import type { EntrySummary, SectionRow, StoredEntry } from '../db/schema/files.ts';
import type { sanitizeError } from '../runtime/log.ts';

/** A file on the local disk, and the plugin that handles it. */
export interface WorkerInput {
  pluginId: string;
  path: string;
  name: string;
  mediaType: string;
  /** For an entry: its enclosing containers, outermost first. The first is the file at `path`. */
  route?: ContainerStep[];
}

/** A container, and which of its entries to open. */
export interface ContainerStep extends Pick<WorkerInput, 'pluginId' | 'name' | 'mediaType'> {
  entryIndex: number;
  entrySize: number;
}

/** The tables of the entry at `index` of a container's tree. */
export type EntryTables = {
  index: number;
  path: string;
  tables: TableSummary[];
  metadata: Record<string, Json>;
};

/** A plugin's summary, with what the host adds for a container. */
export interface HostSummary extends FileSummary {
  entries?: StoredEntry[];
  entryTables?: EntryTables[];
}

/** A plugin's section, with what the host adds for an entry. */
export interface HostSection extends Section {
  entryPath?: string;
  entrySummary?: EntrySummary;
}

export interface OpenOptions extends Omit<ProcessOptions, 'signal'> {
  /** The input is the stored file, which a `replacement` can no longer change. */
  isStored?: boolean;
  /** Runs `processDeferred` on these sections, instead of `process`. */
  deferredSections?: number[];
  /** The extraction's `entryStarts`, when it resumes. */
  entryStarts?: number[];
}

/** A section's row, without the columns that the database adds. */
export interface ExtractedSection extends Omit<SectionRow, 'extractionId' | 'recognizedText'> {
  terms: string;
  isDeferred: boolean;
  /** Absent if there is no image, or if the stored file is the image. */
  imageBytes?: Uint8Array;
}

/** The server counts the tokens, since a tokenizer would add 45 MB to every worker. */
export type WorkerSection = Omit<ExtractedSection, 'tokens'>;

export interface SectionBatch<Item = ExtractedSection> {
  sections: Item[];
  done: boolean;
  /** The extraction's `entryStarts` after this batch. */
  entryStarts: number[];
}

/** An attachment with tables, which a chat task may ask for. */
export interface TableSource {
  id: string;
  extractionId: string;
  name: string;
  tables: Named<TableSummary>[] | undefined;
  /** The SQL names that are reserved for it. */
  names: string[];
  options: ReadTablesOptions;
}

/** A chat task has either ended, or is suspended until it gets the attachment `neededId`. */
export type ChatTaskStep = { output: unknown } | { neededId: string };

/** The methods of a worker. It runs one call at a time. */
export interface WorkerMethods {
  /** Returns no summary for `deferredSections`. */
  open(input: WorkerInput, options: OpenOptions): Promise<HostSummary | undefined>;
  /** The batch ends with the section that brings its text to `maxBytes`. */
  next(maxBytes: number): Promise<SectionBatch<WorkerSection>>;
  close(): Promise<void>;
  preload(): Promise<void>;
  readBytes(input: WorkerInput): Promise<Uint8Array>;
  view(input: WorkerInput, options: ViewOptions): Promise<Picture>;
  recognizeText(input: WorkerInput, options: ViewOptions): Promise<string>;
  runTask(input: WorkerInput, taskName: string, taskInput: unknown): Promise<unknown>;
  startChatTask(request: {
    pluginId: string;
    taskName: string;
    sources: TableSource[];
    input: unknown;
  }): Promise<ChatTaskStep>;
  /** `input` is undefined if the file is no longer stored. */
  resumeChatTask(input: WorkerInput | undefined): Promise<ChatTaskStep>;
}

export interface WorkerRequest {
  method: keyof WorkerMethods;
  args: unknown[];
}

export type WorkerResponse =
  | { result: unknown }
  | { refusal: { reason: RefusalReason; message: string; details: RefusalDetails } }
  | { error: ReturnType<typeof sanitizeError> };

export interface WorkerMessage {
  response: WorkerResponse;
  residentBytes: number;
}
