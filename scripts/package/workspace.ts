import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../setup.ts';

export type Dependencies = Record<string, string>;

export interface Manifest {
  name: string;
  version: string;
  description?: string;
  license?: string;
  private?: boolean;
  engines?: Record<string, string>;
  exports?: Record<string, string>;
  dependencies?: Dependencies;
  devDependencies?: Dependencies;
}

export interface WorkspacePackage {
  /** Relative to the repository root. */
  directory: string;
  manifest: Manifest;
}

export const readManifest = (...directory: string[]) =>
  JSON.parse(readFileSync(join(...directory, 'package.json'), 'utf8')) as Manifest;

const members = globSync(['{apps,packages,plugins}/*/package.json', 'plugins/package.json'], {
  cwd: root,
})
  .sort()
  .map(dirname)
  .map((directory): WorkspacePackage => ({ directory, manifest: readManifest(root, directory) }));

const packed = new Set(['@satchel/cli']);
for (const name of packed) {
  const { dependencies = {} } =
    members.find(({ manifest }) => manifest.name === name)?.manifest ?? {};
  for (const dependency of Object.keys(dependencies)) packed.add(dependency);
}

/** The CLI package and its transitive workspace dependencies. */
export const workspace = members.filter(({ manifest }) => packed.has(manifest.name));

export const isWorkspacePackage = (name: string) =>
  workspace.some(({ manifest }) => manifest.name === name);

/** The installed version of `dependency`, which is the one that the tests ran against. */
export const getInstalledVersion = ({ directory }: WorkspacePackage, dependency: string) =>
  readManifest(root, directory, 'node_modules', dependency).version;
