import { Refusal } from '@satchel/plugin';

/**
 * Clients autocomplete from this list. They run `client` commands, and send the others as messages.
 */
export const commands = [
  { name: 'new', runsIn: 'client', description: 'Start a new chat' },
  { name: 'model', runsIn: 'client', description: 'Choose a model' },
  { name: 'compact', runsIn: 'server', description: 'Summarise the chat so far, to make room' },
  { name: 'export', runsIn: 'client', description: 'Download this chat with its files' },
  { name: 'help', runsIn: 'client', description: 'List the commands' },
] as const;

/**
 * Parses a command from `text`. Only names in `commands` match, so "/etc/hosts is wrong" is a
 * message.
 */
export function parseCommand(text: string) {
  const [, typedName, argument = ''] = /^\/(\w+)(?:\s([^]*))?$/.exec(text.trimStart()) ?? [];
  const command = commands.find(({ name }) => name === typedName);
  return command && { ...command, argument: argument.trim() };
}

export function assertSendable(text: string, fileCount: number) {
  const command = parseCommand(text);
  if (command && fileCount) {
    throw new Refusal(
      'command_with_files',
      `/${command.name} is a command, and takes no files. Remove them, or send them with a message.`,
    );
  }
  if (command?.runsIn === 'client') {
    throw new Refusal(
      'bad_request',
      `/${command.name} is a command for the chat program, not a message. Put other words first to send it as text.`,
    );
  }
}
