import type { Command } from 'commander';
import { connectToServer, createUrlOption, type ServerOptions } from '../connect.ts';

export function defineCommand(command: Command) {
  command
    .option('--chat <id>', 'open this chat (default: a new one)')
    .option('--model <id>', "as connection/model (default: the chat's, or the server's)")
    .addOption(createUrlOption())
    .action(async ({ url, chat, model }: ServerOptions & { chat?: string; model?: string }) => {
      if (!process.stdin.isTTY || !process.stdout.isTTY)
        throw new Error('"satchel chat" needs a terminal. In a script, use "satchel ask".');
      const [client, { runChat }] = await Promise.all([
        connectToServer({ url }),
        import('../chat/run.ts'),
      ]);
      await runChat(client, { chatId: chat, model });
      // Exiting closes the connections of in-flight uploads.
      process.exit();
    });
}
