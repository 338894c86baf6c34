import type { Command } from 'commander';
import { loadServerEnvironment } from '../environment.ts';
import { checkLocalPath, stageIfDirectory } from '../local-files.ts';
import { printJson, writeStdout } from '../output.ts';

export function defineCommand(command: Command) {
  command
    .argument('<file>', 'a file in any format that Satchel reads, or a directory')
    .option('--json', 'print the sections as JSON')
    .action(printConversion);
}

async function printConversion(path: string, { json }: { json?: boolean }) {
  await checkLocalPath(path);
  const env = loadServerEnvironment();
  const [plugins, { convertFile, limitsFromEnvironment, resolveLimits }] = await Promise.all([
    import('@satchel/plugins'),
    import('@satchel/server/inspect'),
  ]);
  const limits = resolveLimits(limitsFromEnvironment(env));
  await using stack = new AsyncDisposableStack();
  const { document, markdown } = await convertFile(await stageIfDirectory(path, limits, stack), {
    plugins,
    pluginsUrl: import.meta.resolve('@satchel/plugins'),
    limits,
  });
  if (json) printJson(document);
  else writeStdout(markdown);
}
