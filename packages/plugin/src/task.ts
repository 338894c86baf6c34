import type { InputFile } from './reading.ts';
import type { TableFile } from './table.ts';

/** Heavy code that runs on a file's bytes in a worker, under its timeout and memory cap. */
export interface WorkerTask<Input = unknown, Output = unknown> {
  /** `input` and the result are copied between processes, as by `structuredClone`. */
  run(file: InputFile, input: Input): Promise<Output>;
}

/** The same, for work on no single file: on the tables of a chat, or on `input` alone. */
export interface ChatTask<Input = unknown, Output = unknown> {
  runInChat(input: Input, tableFiles: TableFile[]): Promise<Output>;
}

/** List the task in a plugin's `tasks`, and call it with `files.runTask`. */
export function defineTask<Input, Output>(
  run: (file: InputFile, input: Input) => Promise<Output>,
): WorkerTask<Input, Output> {
  return { run };
}

/** List the task in a plugin's `chatTasks`, and call it with `files.runChatTask`. */
export function defineChatTask<Input, Output>(
  runInChat: (input: Input, tableFiles: TableFile[]) => Promise<Output>,
): ChatTask<Input, Output> {
  return { runInChat };
}
