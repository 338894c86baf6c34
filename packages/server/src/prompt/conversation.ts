import type { AttachmentInfo, Named, Passage, Plugin, TableSummary } from '@satchel/plugin';
import type { AssistantContent, ToolModelMessage } from 'ai';
import type { AttachmentPart } from '../db/message-parts.ts';
import type { SectionRow, StoredEntry, StoredImage } from '../db/schema/files.ts';
import type { Message } from '../db/schema/chats.ts';
import type { Limits } from '../runtime/limits.ts';
import type { ModelProfile } from '../models/model.ts';

export type HistoryMessage = Pick<
  Message,
  'id' | 'role' | 'status' | 'parts' | 'tokens' | 'day' | 'model' | 'summary'
> &
  Partial<Pick<Message, 'passages'>>;

export interface PromptFile {
  info: AttachmentInfo;
  notes: string[];
  tables?: Named<TableSummary>[];
  /** The tree of a container. */
  entries?: StoredEntry[];
  extractionId: string;
  /** The current progress of that extraction. */
  read: AttachmentPart['read'];
  /** At least the sections that fit in the file's token budget. */
  sections: SectionRow[];
  /** The headings of the whole file. If omitted, `sections` has them all. */
  outline?: Pick<SectionRow, 'number' | 'headingPath'>[];
}

/** One branch of a chat. A request depends only on this and `PromptSettings`. */
export interface Conversation {
  messages: HistoryMessage[];
  files: ReadonlyMap<string, PromptFile>;
  /** The search results that accompany each message, by its id. */
  passages?: ReadonlyMap<string, Passage[]>;
}

export interface PromptSettings {
  model: ModelProfile;
  limits: Limits;
  /** The plugins that apply to the model. */
  plugins: Plugin[];
  instructions: string;
  /** The model supports tools, and at least one is registered. */
  hasTools: boolean;
  /** The tokens of the context window that remain for the conversation. */
  tokenBudget: number;
  /** The files of the chat's project, which open each request and are outside `tokenBudget`. */
  project?: RenderedProject;
}

export interface RenderedProject {
  pieces: Piece[];
  tokens: number;
  /** Whether `pieces` has only a list, because the files do not fit. */
  isListed: boolean;
}

export interface TextPiece {
  type: 'text';
  text: string;
}

/** A reference to an image, so that building a request needs no storage calls. */
export interface ImagePiece {
  type: 'picture';
  file: AttachmentInfo;
  section: number;
  stored: StoredImage;
  /** A larger image is re-encoded to fit. */
  maxBytes: number;
}

export type Piece = TextPiece | ImagePiece;

export type ReplyTurn =
  { role: 'assistant'; content: Exclude<AssistantContent, string> } | ToolModelMessage;

export type Turn = { role: 'user'; content: Piece[] } | ReplyTurn;

export const createTextPiece = (text: string): TextPiece => ({ type: 'text', text });
