import { SatchelError } from '@satchel/client';
import type { Command } from 'commander';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { connectToServer, createUrlOption, type ServerOptions } from '../connect.ts';
import { createInterruptSignal } from '../failures.ts';
import { writeStdout } from '../output.ts';
import { saveDownload } from '../save-download.ts';

export function defineCommand(command: Command) {
  command
    .argument('[directory]', 'where to save the ZIP; - is standard output', '.')
    .option('--chat <id>', 'only this chat (default: all of yours)')
    .addOption(createUrlOption())
    .action(exportChats);
}

async function exportChats(directory: string, { chat, url }: ServerOptions & { chat?: string }) {
  const isPiped = directory === '-';
  if (isPiped && process.stdout.isTTY)
    throw new Error('A ZIP cannot be shown in a terminal. Name a directory, or use a pipe.');
  if (!isPiped && !(await stat(directory).catch(() => undefined))?.isDirectory())
    throw new Error(
      `“${directory}” is not a directory. To name the ZIP, run: satchel export - > name.zip`,
    );

  const client = await connectToServer({ url });
  const signal = createInterruptSignal();
  const response = await client.exportChats({ chatId: chat, signal });
  try {
    if (isPiped) await pipeline(response.body ?? [], process.stdout);
    else writeStdout(`${join(directory, await saveDownload(response, directory))}\n`);
  } catch (error) {
    if (signal.aborted) throw new SatchelError('aborted', 'It was cancelled.');
    // fetch reports a truncated body as a TypeError.
    if (error instanceof TypeError)
      throw new SatchelError('network', 'The export was cut off. Try again.');
    throw error;
  }
}
