import type { TRPCRouterRecord } from '@trpc/server';
import type { AcceptedType, DeclinedType } from './accepts.ts';
import type { AttachmentInfo } from './chat-files.ts';
import type { Entry, ReadEntriesOptions } from './entry.ts';
import type { ModelTraits, PromptPart } from './prompt.ts';
import type {
  DeferredOptions,
  FileSummary,
  InputFile,
  Picture,
  ProcessOptions,
  Section,
  ViewOptions,
} from './reading.ts';
import type { Named, ReadTablesOptions, Table, TableSummary } from './table.ts';
import type { ChatTask, WorkerTask } from './task.ts';
import type { ToolProtocol } from './tool-protocol.ts';
import type { Tool } from './tool.ts';

/**
 * A plugin is a plain object. Its id is the name under which the registry exports it.
 * The server and every worker load it, so import heavy parsers inside `process` and `view`.
 */
export interface Plugin<Procedures extends TRPCRouterRecord = TRPCRouterRecord> {
  /**
   * Raise it when the output of `process` improves. A stored file is then extracted again at its
   * next use, and its older attachments offer "Read again". The default is 1.
   */
  version?: number;

  /** The types it reads. They feed the file picker, the check and the refusal text. */
  accepts?: readonly AcceptedType[];

  /** Refusal messages for file types that no plugin accepts. */
  declines?: readonly DeclinedType[];

  /** Environment variables that `process` and `view` need. A worker gets no others. */
  environment?: readonly string[];

  /**
   * Reads a file, in a worker: first one summary, then the sections in order. The same bytes
   * must give the same output. Throw a `Refusal` to reject the file.
   */
  process?(file: InputFile, options: ProcessOptions): AsyncIterable<FileSummary | Section>;

  /**
   * Yields the final form of each section in `options.sections`, in that order, in a worker and in
   * the background. Required if `process` yields `deferred` sections.
   */
  processDeferred?(file: InputFile, options: DeferredOptions): AsyncIterable<Section>;

  /**
   * Yields the files inside a container, in a worker, if its summary has `hasEntries` or it is
   * itself an entry. Their sections follow the container's own. The order must be repeatable.
   */
  readEntries?(
    file: InputFile,
    options: ReadEntriesOptions,
  ): Iterable<Entry> | AsyncIterable<Entry>;

  /**
   * Gives the text in the image of `options.section`, or an empty string, in a worker. The host
   * calls it once, when a model with neither vision nor a viewer would otherwise get nothing.
   */
  recognizeText?(file: InputFile, options: ViewOptions): Promise<string>;

  /** Loads a parser that is slow to start, in a spare worker, before any file needs it. */
  preload?(): Promise<unknown>;

  /** Renders the stored file, or one section of it, in a worker. */
  view?(file: InputFile, options: ViewOptions): Promise<Picture>;

  /**
   * Reads the tables of a type with `hasTables`, in a worker. `options` repeats what the file's
   * summary had, so that costly analysis need not be repeated.
   */
  readTables?(file: InputFile, options: ReadTablesOptions): Promise<Table[]>;

  /**
   * For a plugin whose tools query tables: the note that introduces those of one file. It must be
   * pure. A file that is too large to show whole is then shown as this note and a sample.
   */
  describeTables?(tables: Named<TableSummary>[]): string;

  /** Constant text for the system prompt, added whatever files the chat holds. */
  instructions?: string;

  /** Rewrites what a model is sent of any attachment. It must be pure, or caches miss. */
  render?(parts: PromptPart[], attachment: AttachmentInfo, model: ModelTraits): PromptPart[];

  /** Tools for the model, by name. */
  tools?: Record<string, Tool>;

  /** Connects chats to other programs' tools, and serves the host's. One plugin may have it. */
  toolProtocol?: ToolProtocol;

  /** Worker tasks for the plugin's tools and procedures, by name. */
  tasks?: Record<string, WorkerTask>;

  /** The same, for tasks that work on the chat's tables or on no file. */
  chatTasks?: Record<string, ChatTask>;

  /** Built from `attachmentProcedure` or `chatProcedure`; mounted at `attachments.<id>.<name>`. */
  procedures?: Procedures;

  /**
   * Selects the models to which `instructions`, `render`, `describeTables` and `tools` apply. The
   * default is all.
   */
  when?(model: ModelTraits): boolean;
}

/** Checks a plugin against the contract, and keeps the types of its procedures for the client. */
export function definePlugin<Procedures extends TRPCRouterRecord = Record<never, never>>(
  plugin: Plugin<Procedures>,
): Plugin<Procedures> {
  return plugin;
}
