import { expect, test } from 'vitest';
import { createWorkspace, runCli } from '../test/command.ts';

const hostile = '\x1b]0;title\x07\x9b2J';

test.each([
  ['an unknown command', [hostile]],
  ['an unknown option', [`--${hostile}`]],
  ['an unknown option of a command', ['ask', 'Q', `--${hostile}`]],
  ['an excess argument', ['logout', hostile]],
  ['an invalid option value', ['inspect', '--context', hostile, 'a.txt']],
  ['a missing file', ['inspect', hostile]],
  ['an invalid URL', ['ask', 'Q', '--url', hostile]],
])('the error for %s has no control characters', async (_, args) => {
  const { code, stderr } = await runCli(args, await createWorkspace());
  expect(code).toBeGreaterThan(0);
  expect(stderr).toContain('␛]0;title␇');
  expect(stderr).not.toMatch(/[^\P{Cc}\n]/u);
});
