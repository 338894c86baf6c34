import type { z } from 'zod';
import type { Json } from './reading.ts';
import type { ToolResult } from './tool.ts';

/** A server on the network, or a program that the host starts. */
export type ToolServerAddress =
  | { url: string; headers?: Record<string, string> }
  | { command: string; args?: string[]; env?: Record<string, string> };

/** A tool of another program. Everything in it is untrusted. */
export interface RemoteTool {
  name: string;
  description: string;
  /** A JSON Schema of type `object`. */
  inputSchema: Record<string, unknown>;
  /** A `Refusal` thrown here reaches the model as an ordinary result. */
  call(
    input: Json,
    signal: AbortSignal,
  ): Promise<{ text: string; files: { name: string; bytes: Uint8Array }[] }>;
}

export interface ToolServerConnection extends AsyncDisposable {
  tools: RemoteTool[];
}

/** One of the host's tools, bound to the files of the caller. It rejects only with a `Refusal`. */
export interface ServedTool {
  description: string;
  input: z.ZodType;
  run(input: unknown): Promise<ToolResult>;
}

/** A protocol by which programs offer tools to each other. Its methods run in the server. */
export interface ToolProtocol {
  /** Connects for one reply. The host applies the timeouts, and asks the user before each call. */
  connect(address: ToolServerAddress, signal: AbortSignal): Promise<ToolServerConnection>;
  /** Answers an authenticated request to `/api/<plugin id>`. */
  serve(request: Request, tools: Record<string, ServedTool>): Promise<Response>;
}
