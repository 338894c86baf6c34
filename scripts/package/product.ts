import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup.ts';
import { stagePackage, writePackage } from './stage.ts';
import {
  isWorkspacePackage,
  readManifest,
  getInstalledVersion,
  workspace,
  type Dependencies,
} from './workspace.ts';

/** Stages the product as one package that bundles the workspace packages. */
export function stageProduct(compiled: string, target: string) {
  for (const member of workspace)
    stagePackage(member, { compiled, target: join(target, 'node_modules', member.manifest.name) });

  const { name, version, description, license } = readManifest(root);
  const workspaceVersions = workspace.map(
    ({ manifest }) => [manifest.name, manifest.version] as const,
  );
  writePackage(target, {
    name,
    version,
    description,
    license,
    bin: { satchel: 'bin.js' },
    dependencies: { ...Object.fromEntries(workspaceVersions), ...collectExternalDependencies() },
    bundleDependencies: workspaceVersions.map(([name]) => name),
  });
  writeFileSync(join(target, 'bin.js'), "#!/usr/bin/env node\nimport '@satchel/cli/bin.js';\n", {
    mode: 0o755,
  });
}

function collectExternalDependencies() {
  const versions: Dependencies = {};
  for (const member of workspace) {
    for (const name of Object.keys(member.manifest.dependencies ?? {})) {
      if (isWorkspacePackage(name)) continue;
      const version = getInstalledVersion(member, name);
      if ((versions[name] ??= version) !== version) {
        throw new Error(
          `${member.manifest.name} uses ${name} ${version}, and another package uses ${versions[name]}. Give them one version.`,
        );
      }
    }
  }
  return versions;
}
