import { join, relative, sep } from 'node:path';
import ts from 'typescript';
import { root } from '../setup.ts';
import { workspace } from './workspace.ts';

/**
 * Compiles each package into `outDir/<its name>`, since Node strips no types under node_modules.
 * Nothing is bundled: workers start from files beside the code, and each class must exist once.
 */
export function compilePackages(outDir: string, { types }: { types: boolean }) {
  const config: unknown = ts.readConfigFile(join(root, 'tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  ).config;
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const host = withSourceFileCache(ts.createCompilerHost(options));
  const sourcesByPackage = Map.groupBy(
    fileNames.filter((path) => !path.endsWith('.test-d.ts')),
    (path) =>
      workspace
        .filter(({ directory }) => relative(root, path).startsWith(directory + sep))
        .toSorted((a, b) => b.directory.length - a.directory.length)
        .at(0),
  );

  // One program per package, or declarations could reference a type through a dependent package.
  for (const member of workspace) {
    const sources = sourcesByPackage.get(member) ?? [];
    const declaration = types && !member.directory.startsWith('apps');
    const program = ts.createProgram(
      sources,
      {
        ...options,
        declaration,
        noEmit: false,
        noCheck: true,
        target: ts.ScriptTarget.ESNext,
        rewriteRelativeImportExtensions: true,
        rootDir: join(root, member.directory),
        outDir: join(outDir, member.manifest.name),
        ...(!declaration && { noResolve: true, noLib: true, lib: undefined, types: [] }),
      },
      host,
    );
    const problems = sources.flatMap(
      (path) => program.emit(program.getSourceFile(path)).diagnostics,
    );
    if (problems.length) throw new Error(ts.formatDiagnostics(problems, host));
  }
}

function withSourceFileCache(host: ts.CompilerHost): ts.CompilerHost {
  const parsed = new Map<string, ts.SourceFile | undefined>();
  return {
    ...host,
    getSourceFile: (path, ...rest) =>
      parsed.getOrInsertComputed(path, () => host.getSourceFile(path, ...rest)),
  };
}
