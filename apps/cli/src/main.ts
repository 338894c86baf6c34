import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { commands } from './commands.ts';
import { exitCodes, reportFailure } from './failures.ts';
import { sanitizeText } from './output.ts';

const program = new Command('satchel')
  .description('A self-hosted chat for language models in which attachments just work.')
  .version(manifest.version)
  // Commander quotes the user's arguments in its errors.
  .configureOutput({ outputError: (message, write) => write(sanitizeText(message)) })
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride(({ exitCode }) => process.exit(exitCode && exitCodes.usage));

const [first, second] = process.argv.slice(2);
for (const [name, [summary, load]] of Object.entries(commands)) {
  const command = program.command(name).description(summary);
  if (name === (first === 'help' ? second : first)) (await load()).defineCommand(command);
}

// EPIPE is normal when a consumer such as `head` exits early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error)),
);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
