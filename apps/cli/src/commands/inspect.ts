import type { InspectedFile } from '@satchel/server/inspect';
import { InvalidArgumentError, type Command } from 'commander';
import { loadServerEnvironment } from '../environment.ts';
import { exitCodes } from '../failures.ts';
import { checkLocalPath, stageIfDirectory } from '../local-files.ts';
import { writeStdout, printJson, writeStderr } from '../output.ts';

interface Options {
  vision: boolean;
  tools: boolean;
  viewer?: boolean;
  context: number;
  whole?: boolean;
  json?: boolean;
}

export function defineCommand(command: Command) {
  command
    .argument('<files...>', 'the files or directories of one message')
    .option('--no-vision', 'for a model that has no vision')
    .option('--no-tools', 'for a model that cannot call tools')
    .option('--viewer', 'with a viewer model, which describes images for a model without vision')
    .option('--context <tokens>', "the model's window", parseTokens, 200_000)
    .option('--whole', 'as much of each file as the window allows')
    .option('--json', 'print JSON, with token and image counts')
    .action(printInspection);
}

function parseTokens(text: string) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}

async function printInspection(
  paths: string[],
  { vision, tools, viewer, context, whole, json }: Options,
) {
  for (const path of paths) await checkLocalPath(path);
  const env = loadServerEnvironment();
  const [plugins, { inspectFiles, limitsFromEnvironment, resolveLimits }] = await Promise.all([
    import('@satchel/plugins'),
    import('@satchel/server/inspect'),
  ]);
  const limits = resolveLimits(limitsFromEnvironment(env));
  await using stack = new AsyncDisposableStack();
  const filePaths = [];
  for (const path of paths) filePaths.push(await stageIfDirectory(path, limits, stack));
  const files = await inspectFiles(filePaths, {
    plugins,
    pluginsUrl: import.meta.resolve('@satchel/plugins'),
    limits,
    model: { vision, tools, hasViewer: !!viewer, contextTokens: context },
    whole,
  });
  if (json) printJson(files);
  for (const file of files) {
    if ('refusal' in file && file.refusal) {
      writeStderr(file.refusal.message);
      process.exitCode = exitCodes.failed;
      continue;
    }
    if (json) continue;
    for (const piece of file.pieces)
      writeStdout(
        piece.type === 'text' ? `${piece.text}\n` : `(picture, ${piece.width} × ${piece.height})\n`,
      );
    writeStderr(formatSummary(file));
  }
}

function formatSummary(file: Exclude<InspectedFile, { refusal: object }>) {
  const { name, mediaType, unit, sectionsShown, sectionCount, tokens } = file;
  const shown = `${sectionsShown} of ${sectionCount} ${unit}${sectionCount === 1 ? '' : 's'} in full`;
  return `${name}: ${mediaType}, ${shown}, about ${tokens} tokens. ${file.failure ?? ''}`.trim();
}
