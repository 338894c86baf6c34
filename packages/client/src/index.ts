export type { RefusalDetails, RefusalReason } from '@satchel/plugin';
export type {
  AttachmentPart,
  AttachmentView,
  Citation,
  ExtractedDocument,
  ImportResult,
  NoticePart,
  Omission,
  Part,
  ReasoningEffort,
  UserEvent,
  ReplyUpdate,
  SatchelRouter,
} from '@satchel/server';
export { createSatchelClient, type BuiltInRouter, type SatchelClient } from './client.ts';
export type { ClientOptions } from './connection.ts';
export { SatchelError, type ErrorReason } from './error.ts';
export type { AttachmentAddress, ExtractOptions, UploadOptions } from './files.ts';
export type { FileSource, Progress } from './post-file.ts';
export { applyReplyUpdate, type ReplyOptions } from './reply.ts';
export type { ExportOptions, ImportOptions, ImportProgress } from './transfer.ts';
