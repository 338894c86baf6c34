import { text } from 'node:stream/consumers';
import { sanitizeLine } from './output.ts';

/** Reads from a masked prompt or a pipe. An argument would be saved in the shell history. */
export async function readSecret(message: string) {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, '');
  const { default: password } = await import('@inquirer/password');
  return password({ message: sanitizeLine(message), mask: true }, { output: process.stderr });
}
