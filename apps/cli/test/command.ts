import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { createApiKey } from '../../../packages/client/test/client.ts';
import { createTempPath } from '../../../packages/server/test/samples.ts';

export const bin = fileURLToPath(new URL('../bin.js', import.meta.url));

/** Creates a home directory with `files`, and a minimal environment that points to `server`. */
export async function createWorkspace(files = {}, server = undefined) {
  const cwd = createTempPath();
  mkdirSync(cwd);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HOME: cwd, USERPROFILE: cwd };
  if (!server) return { cwd, env };
  return {
    cwd,
    env: { ...env, SATCHEL_URL: server.url, SATCHEL_API_KEY: await createApiKey(server) },
  };
}

/** Spawns the CLI, and accumulates its output in `stdout` and `stderr`. */
export function spawnCli(args, { input = '', ...workspace }) {
  const child = spawn(process.execPath, [bin, ...args], workspace);
  onTestFinished(() => child.kill());
  const running = { child, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (running[name] += text));
  child.stdin.end(input);
  const ended = once(child, 'close').then(([code]) => ({
    code,
    stdout: running.stdout,
    stderr: running.stderr,
  }));
  return Object.assign(running, { ended });
}

export const runCli = (args, workspace) => spawnCli(args, workspace).ended;
