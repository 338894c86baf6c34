export type { AcceptedType, DeclinedType, Sample } from './accepts.ts';
export {
  citationLink,
  sectionHeading,
  type AttachmentInfo,
  type ChatFiles,
  type EntryInfo,
  type Passage,
  type StoredSection,
} from './chat-files.ts';
export { decodeText, decodeTextFile, type DecodedText } from './encoding.ts';
export { entryLabelSeparator, type Entry, type ReadEntriesOptions } from './entry.ts';
export { formatEntryTree } from './entry-tree.ts';
export * as markdown from './markdown.ts';
export { markdownSections, type Chapter } from './markdown-sections.ts';
export { definePlugin, type Plugin } from './plugin.ts';
export {
  attachmentProcedure,
  branchProcedure,
  chatProcedure,
  type ProcedureContext,
} from './procedures.ts';
export type { ModelTraits, PromptPart } from './prompt.ts';
export type {
  DeferredOptions,
  FileSummary,
  InputFile,
  Json,
  Picture,
  ProcessOptions,
  ReadingLimits,
  Section,
  Transcript,
  ViewOptions,
} from './reading.ts';
export { Refusal, refusalStatus, type RefusalDetails, type RefusalReason } from './refusal.ts';
export { lineSections, sectionChars, splitLines } from './text.ts';
export { defineTool, type Tool, type ToolContext, type ToolResult } from './tool.ts';
export type {
  DisplayedRow,
  Named,
  ReadTablesOptions,
  Table,
  TableData,
  TableFile,
  TableSummary,
} from './table.ts';
export { defineChatTask, defineTask, type ChatTask, type WorkerTask } from './task.ts';
export type {
  RemoteTool,
  ServedTool,
  ToolProtocol,
  ToolServerAddress,
  ToolServerConnection,
} from './tool-protocol.ts';
