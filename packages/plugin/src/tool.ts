import type { z } from 'zod';
import type { ChatFiles } from './chat-files.ts';
import type { ModelTraits } from './prompt.ts';
import type { Picture } from './reading.ts';

export interface ToolContext {
  files: ChatFiles;
  model: ModelTraits;
  /** The token budget of this result. The host truncates a longer one. */
  maxTokens: number;
  /** Puts a question about an image to the viewer model. Needs `model.hasViewer`. */
  askViewer(picture: Picture, question: string): Promise<string>;
  /** Aborted when the reply is stopped. */
  signal: AbortSignal;
}

export interface ToolResult {
  text: string;
  /** Shown to a seeing model, for the next step only. */
  pictures?: Picture[];
  /** A file for the user: a new one, checked as an upload is, or one from this chat. */
  attachment?: { name: string; bytes: Uint8Array } | { id: string };
}

export interface Tool<Input = unknown> {
  /** Constant, since it is part of every request. */
  description: string;
  input: z.ZodType<Input>;
  /** Whether it only reads files, in which case other programs may call it too, as over MCP. */
  isReadOnly?: boolean;
  /** A `Refusal` thrown here reaches the model as an ordinary result. */
  run(input: Input, context: ToolContext): Promise<ToolResult>;
}

/** Types `run` from the input schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool;
}
