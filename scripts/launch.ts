// The entry point of every npm script. It runs before dependencies are installed.
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { serverFlags } from './server-flags.ts';
import {
  buildWebApp,
  ensureBrowser,
  ensureDependencies,
  resolveBin,
  root,
  runCommand,
} from './setup.ts';

const [name = '', ...args] = process.argv.slice(2);
const node = process.execPath;
process.env.NODE_COMPILE_CACHE ??= join(root, '.tools/compile-cache');
ensureDependencies();

/** Runs Node as a child process and forwards signals to it, which npm and npx do not. */
async function runNode(
  nodeArgs: string[],
  { cwd = root, env }: Pick<SpawnOptions, 'cwd' | 'env'> = {},
) {
  const child = spawn(node, nodeArgs, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  process.exit(child.exitCode ?? 1);
}

const commands: Record<string, () => unknown> = {
  start() {
    buildWebApp();
    return runNode([...serverFlags, 'apps/web/server/main.ts']);
  },

  /** Vite serves the pages on PORT, and proxies /api to the server on the next port. */
  dev() {
    const port = Number(process.env.PORT || 3000);
    const env = { PORT: String(port + 1), ORIGIN: `http://127.0.0.1:${port}` };
    const vite = spawn(
      node,
      [
        'node_modules/vite/bin/vite.js',
        'dev',
        '--host=127.0.0.1',
        `--port=${port}`,
        '--strictPort',
      ],
      {
        cwd: join(root, 'apps/web'),
        env: { ...process.env, SATCHEL_DEV_API: `http://127.0.0.1:${port + 1}` },
        stdio: 'inherit',
      },
    );
    process.on('exit', () => vite.kill());
    return runNode(['--watch', '--watch-preserve-output', 'apps/web/server/main.ts'], { env });
  },

  /** npm changes to the repository root, but path arguments are relative to INIT_CWD. */
  satchel() {
    const isServer = args[0] === 'serve';
    if (isServer) buildWebApp();
    const nodeArgs = [...(isServer ? serverFlags : []), join(root, 'apps/cli/bin.js'), ...args];
    return runNode(nodeArgs, { cwd: process.env.INIT_CWD });
  },

  test() {
    buildWebApp();
    runCommand(resolveBin('vitest'), ['run', ...args]);
    if (args.length) return;
    ensureBrowser();
    runCommand(resolveBin('playwright'), ['test', '--config=apps/web/playwright.config.ts']);
  },

  bench() {
    buildWebApp();
    ensureBrowser();
    return runNode(['apps/bench/src/main.ts', ...args]);
  },

  stress: () => runNode(['apps/web/test/stress/main.ts', ...args]),

  check() {
    const web = { cwd: join(root, 'apps/web') };
    runCommand(resolveBin('svelte-kit', web.cwd), ['sync'], web);
    runCommand(resolveBin('prettier'), ['--check', '.']);
    runCommand(resolveBin('eslint'), ['--max-warnings=0', '.']);
    runCommand(resolveBin('tsc'), []);
    runCommand(resolveBin('depcruise'), ['packages/server/src']);
    runCommand(resolveBin('svelte-check', web.cwd), ['--fail-on-warnings'], web);
    runCommand(resolveBin('knip'), []);
  },

  package() {
    buildWebApp();
    runCommand(node, ['scripts/package/index.ts']);
  },

  /** Given a git URL, tests an install from that URL instead of the tarballs. */
  'test:package'() {
    if (!args.length) commands.package?.();
    runCommand(node, ['scripts/package/test/check.ts', ...args]);
  },

  'new-plugin': () => runNode(['scripts/new-plugin/index.ts', ...args]),
  'model-catalog': () => runNode(['scripts/model-catalog/index.ts']),
  format: () => runCommand(resolveBin('prettier'), ['--write', '--log-level=warn', '.']),
  'db:generate': () => runCommand(resolveBin('drizzle-kit'), ['generate', ...args]),
  'db:migrate': () => runCommand(resolveBin('drizzle-kit'), ['migrate', ...args]),
};

const command = commands[name];
if (!command) throw new Error(`The commands are: ${Object.keys(commands).join(', ')}.`);
await command();
