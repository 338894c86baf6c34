export { parseCommand, completeCommand } from './commands.ts';
export { createComposer, type Composer, type ComposerOptions } from './composer.ts';
export {
  canRetry,
  getAttachmentIds,
  hasFailed,
  isUploadPending,
  listDuplicates,
  type AttachmentSettings,
  type Chat,
  type Command,
  type ComposerState,
  type DraftFile,
  type DraftRecord,
  type Model,
  type ModelPreview,
  type Warning,
} from './state.ts';
