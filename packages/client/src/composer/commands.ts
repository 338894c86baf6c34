import type { Command } from './state.ts';

/** Parses a leading slash command. Unknown names are not commands: "/etc is full" is a message. */
export function parseCommand(commands: readonly Command[], text: string) {
  const [, typedName, rest = ''] = /^\s*\/(\w+)(?:\s+([^]*))?$/.exec(text) ?? [];
  const command = commands.find(({ name }) => name === typedName);
  return command && { ...command, argument: rest.trim() };
}

/** Returns the `commands` whose name starts with `text`. */
export const completeCommand = (commands: readonly Command[], text: string) =>
  text.startsWith('/') ? commands.filter(({ name }) => `/${name}`.startsWith(text)) : [];
