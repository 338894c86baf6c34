import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../setup.ts';
import { bundleClientTypes } from './client-types.ts';
import { stagePackage } from './stage.ts';
import {
  isWorkspacePackage,
  getInstalledVersion,
  workspace,
  type Dependencies,
} from './workspace.ts';

/** Stages every public package with its declarations, and returns their directories. */
export async function stageLibraries(compiled: string, stage: string) {
  const catalog = JSON.parse(
    execSync('pnpm config get catalog --json', { cwd: root, encoding: 'utf8' }),
  ) as Dependencies;
  const libraries = workspace.filter(({ manifest }) => !manifest.private);

  for (const library of libraries) {
    const ranges = Object.entries(library.manifest.dependencies ?? {}).map(([name, range]) => [
      name,
      isWorkspacePackage(name)
        ? getInstalledVersion(library, name)
        : (range === 'catalog:' && catalog[name]) || range,
    ]);
    const target = join(stage, library.manifest.name);
    const dependencies = Object.fromEntries(ranges) as Dependencies;
    if (library.manifest.name === '@satchel/client')
      Object.assign(dependencies, await bundleClientTypes(library, compiled));
    stagePackage(library, { compiled, target, dependencies });
  }
  return libraries.map(({ manifest }) => join(stage, manifest.name));
}
