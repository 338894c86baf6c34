import { join, relative } from 'node:path';
import { root, runCommand, resolveBin } from '../setup.ts';
import { scaffoldPlugin } from './scaffold.ts';

const name = process.argv.slice(2).join(' ');

try {
  const written = scaffoldPlugin(join(root, 'plugins'), name).map((path) => relative(root, path));
  runCommand(resolveBin('prettier'), ['--write', ...written], { quiet: true });
  runCommand('pnpm', ['install', '--no-frozen-lockfile'], { quiet: true });
  console.log(`Made and registered plugins/${name}, which reads .${name} files.

  npm test -- plugins/${name}
  npm run satchel -- inspect FILE.${name}

docs/plugins.md explains the rest.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
