import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup.ts';
import { readManifest, type Dependencies, type WorkspacePackage } from './workspace.ts';

/** Non-code assets by package, as destination path to source path. */
const assets: Record<string, Record<string, string>> = {
  '@satchel/server': { drizzle: 'drizzle' },
  '@satchel/web': { build: 'apps/web/build' },
};

/** Writes package.json and LICENSE into `target`. */
export function writePackage(target: string, manifest: object) {
  mkdirSync(target, { recursive: true });
  const fullManifest = { ...manifest, type: 'module', engines: readManifest(root).engines };
  writeFileSync(join(target, 'package.json'), `${JSON.stringify(fullManifest, null, 2)}\n`);
  cpSync(join(root, 'LICENSE'), join(target, 'LICENSE'));
}

/** Copies a compiled workspace package into its published layout. */
export function stagePackage(
  { manifest }: WorkspacePackage,
  {
    compiled,
    target,
    dependencies,
  }: { compiled: string; target: string; dependencies?: Dependencies },
) {
  cpSync(join(compiled, manifest.name), target, { recursive: true });
  for (const [to, from] of Object.entries(assets[manifest.name] ?? {}))
    cpSync(join(root, from), join(target, to), { recursive: true });

  const exports = Object.entries(manifest.exports ?? {}).map(
    ([entry, path]) => [entry, path.replace(/\.ts$/, '.js')] as const,
  );
  writePackage(target, {
    ...manifest,
    exports: manifest.exports && Object.fromEntries(exports),
    dependencies,
    devDependencies: undefined,
    scripts: undefined,
    bin: undefined,
  });
}
