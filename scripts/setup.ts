import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const root = dirname(import.meta.dirname);

const isWindows = process.platform === 'win32';

const findOnPath = (name: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, isWindows ? `${name}.exe` : name))
    .find((path) => existsSync(path));

export const resolveBin = (name: string, directory = root) =>
  join(directory, 'node_modules/.bin', name);

/**
 * Runs `program` synchronously, and exits if it fails. With `quiet`, prints its output only on
 * failure.
 */
export function runCommand(program: string, args: string[], { cwd = root, quiet = false } = {}) {
  // Windows runs the .cmd files of npm and pnpm only through a shell.
  const { status, error, output } = spawnSync(isWindows ? `"${program}"` : program, args, {
    cwd,
    shell: isWindows,
    stdio: quiet ? 'pipe' : 'inherit',
  });
  if (status === 0) return;
  const command = [program, ...args].join(' ');
  console.error(`${output?.join('') ?? ''}${command} failed. ${error?.message ?? ''}`);
  process.exit(1);
}

export function buildWebApp() {
  process.env.TURBO_TELEMETRY_DISABLED ??= '1';
  runCommand(resolveBin('turbo'), ['run', 'build', '--output-logs=errors-only'], { quiet: true });
}

/** Installs the pinned pnpm, puts it on PATH, and installs packages if the lockfile changed. */
export function ensureDependencies() {
  const [pnpm = ''] = /pnpm@[\d.]+/.exec(readFileSync(join(root, 'package.json'), 'utf8')) ?? [];
  const prefix = join(root, '.tools', pnpm);
  if (!existsSync(resolveBin('pnpm', prefix))) {
    runCommand(
      'npm',
      ['install', '--no-save', '--no-audit', '--no-fund', '--prefix', prefix, pnpm],
      {
        quiet: true,
      },
    );
  }
  process.env.PATH = dirname(resolveBin('pnpm', prefix)) + delimiter + process.env.PATH;

  const stamp = join(root, 'node_modules/.lockfile-hash');
  const lockfileHash = hash('sha256', readFileSync(join(root, 'pnpm-lock.yaml')));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfileHash) return;
  console.error('Installing dependencies …');
  runCommand('pnpm', ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], {
    quiet: true,
  });
  writeFileSync(stamp, lockfileHash);
}

/** Finds or installs a Chromium for the browser tests, and sets CHROMIUM_PATH. */
export function ensureBrowser() {
  // The headless shell runs the browser tests in two thirds of the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const findChromium = () => names.map(findOnPath).find(Boolean);
  if (process.env.CHROMIUM_PATH) return;
  if (!findChromium() && process.getuid?.() === 0 && findOnPath('apt-get')) {
    runCommand('apt-get', ['update'], { quiet: true });
    // A distribution without this package gets Playwright's own build instead.
    spawnSync('apt-get', ['install', '-y', 'chromium-headless-shell']);
  }
  const found = findChromium();
  if (found) process.env.CHROMIUM_PATH = found;
  else runCommand(resolveBin('playwright'), ['install', 'chromium']);
}
