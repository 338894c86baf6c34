import type { SatchelClient } from '@satchel/client';
import type { Command } from 'commander';
import { printReply } from '../ask/print-reply.ts';
import { sendQuestion } from '../ask/send-question.ts';
import { connectToServer, createUrlOption, type ServerOptions } from '../connect.ts';
import { createInterruptSignal } from '../failures.ts';
import { createLimitsGetter, openLocalPath } from '../local-files.ts';

interface Options extends ServerOptions {
  model?: string;
  chat?: string;
  whole?: boolean;
  json?: boolean;
}

export function defineCommand(command: Command) {
  command
    .argument('<question>')
    .argument('[files...]', 'files to attach; - is standard input')
    .option('--model <id>', "as connection/model (default: the chat's, or the server's)")
    .option('--chat <id>', 'continue this chat (default: a new one)')
    .option('--whole', 'show the model as much of each file as its window allows')
    .option('--json', 'print the finished reply as JSON')
    .addOption(createUrlOption())
    .action(askQuestion);
}

async function askQuestion(
  text: string,
  paths: string[],
  { json, chat, model, whole, url }: Options,
) {
  const client = await connectToServer({ url });
  const files = await Promise.all(
    paths.map((path) =>
      path === '-' ? readStdin(client) : openLocalPath(path, createLimitsGetter(client)),
    ),
  );
  const signal = createInterruptSignal();
  const sent = await sendQuestion(client, { chatId: chat, model, text, files, whole, signal });
  try {
    await printReply(client, { ...sent, json, signal });
  } finally {
    if (signal.aborted) await client.messages.stop.mutate({ chatId: sent.chatId });
  }
}

/** Stops reading after `maxFileBytes`, so that an unbounded stream is refused as too large. */
async function readStdin(client: SatchelClient) {
  const { limits } = await client.attachments.settings.query();
  const chunks: Buffer<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer<ArrayBuffer>>) {
    chunks.push(chunk);
    if ((size += chunk.length) > limits.maxFileBytes) break;
  }
  return new File(chunks, 'stdin');
}
