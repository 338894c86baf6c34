import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { rolldown, type Plugin } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import ts from 'typescript';
import {
  getInstalledVersion,
  workspace,
  type Dependencies,
  type WorkspacePackage,
} from './workspace.ts';

const toDeclarationPath = (source: string) => source.replace(/\.ts$/, '.d.ts');

/**
 * Bundles the client's declarations in place, inlining the server's types so that the server need
 * not be installed. Returns the external packages that the declarations still import.
 */
export async function bundleClientTypes({ manifest }: WorkspacePackage, compiled: string) {
  const directory = join(compiled, manifest.name);
  const unbundled = globSync('**/*.d.ts', { cwd: directory });
  const entries = Object.values(manifest.exports ?? {}).map(
    (source) =>
      [
        source.replace(/^\.\/(.*)\.ts$/, '$1.d'),
        join(directory, toDeclarationPath(source)),
      ] as const,
  );
  await using bundle = await rolldown({
    input: Object.fromEntries(entries),
    external: /^(?!\.|\/|\w:|@satchel\/)/,
    treeshake: { moduleSideEffects: false },
    plugins: [resolveWorkspaceTypes(compiled), dts({ dtsOnly: true, tsconfig: false })],
  });
  const { output } = await bundle.write({ dir: directory });
  const written = output.map(({ fileName }) => join(fileName));
  for (const path of unbundled) if (!written.includes(path)) rmSync(join(directory, path));

  const imported = output
    .flatMap((file) => (file.type === 'chunk' ? ts.preProcessFile(file.code).importedFiles : []))
    .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)?.[0]);
  const needed: Dependencies = {};
  for (const member of workspace)
    for (const name of Object.keys(member.manifest.dependencies ?? {}))
      if (imported.includes(name) && !manifest.dependencies?.[name])
        needed[name] = `^${getInstalledVersion(member, name)}`;
  return needed;
}

const resolveWorkspaceTypes = (compiled: string): Plugin => ({
  name: 'workspace-types',
  resolveId: {
    order: 'pre',
    handler(id) {
      const source = workspace.find(({ manifest }) => manifest.name === id)?.manifest.exports?.[
        '.'
      ];
      return source && join(compiled, id, toDeclarationPath(source));
    },
  },
  transform: {
    order: 'pre',
    handler: (code, id) => (/@satchel[\\/]server/.test(id) ? stripParameters(code) : undefined),
  },
});

/**
 * The client needs only the return types of server functions; parameters would pull in every
 * service.
 */
function stripParameters(code: string) {
  const { statements } = ts.createSourceFile('types.d.ts', code, ts.ScriptTarget.Latest);
  return statements
    .filter(ts.isFunctionDeclaration)
    .reduceRight(
      (text, { parameters }) => text.slice(0, parameters.pos) + text.slice(parameters.end),
      code,
    );
}
