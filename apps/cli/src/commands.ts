import type { Command } from 'commander';

/** Imports a module whose `defineCommand` adds the arguments, options and action. */
type Load = () => Promise<{ defineCommand: (command: Command) => void }>;

/** Modules load lazily, to keep start-up fast. */
export const commands: Record<string, [summary: string, load: Load]> = {
  serve: ['Run the server and the web chat', () => import('./commands/serve.ts')],
  chat: ['Chat in the terminal', () => import('./commands/chat.ts')],
  ask: ['Ask about files, and print the answer', () => import('./commands/ask.ts')],
  inspect: ['Print what a model would be sent of files', () => import('./commands/inspect.ts')],
  convert: ['Print a whole file as Markdown', () => import('./commands/convert.ts')],
  import: ['Bring chats in from an export', () => import('./commands/import.ts')],
  export: ['Save chats and their files as a ZIP', () => import('./commands/export.ts')],
  login: ['Save a server and a key for it', () => import('./commands/login.ts')],
  logout: ['Forget the saved login', () => import('./commands/logout.ts')],
  move: ['Copy the embedded database into PostgreSQL and S3', () => import('./commands/move.ts')],
  storage: [
    'List or remove stored blobs that nothing refers to',
    () => import('./commands/storage.ts'),
  ],
  'reset-password': ['Set a new password', () => import('./commands/reset-password.ts')],
};
