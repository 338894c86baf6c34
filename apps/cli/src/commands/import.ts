import { SatchelError, type ImportProgress, type ImportResult } from '@satchel/client';
import type { Command } from 'commander';
import { connectToServer, createUrlOption, type ServerOptions } from '../connect.ts';
import { createInterruptSignal } from '../failures.ts';
import { openLocalFile } from '../local-files.ts';
import { writeStderr, writeStdout, sanitizeLine, printJson } from '../output.ts';

export function defineCommand(command: Command) {
  command
    .argument('<file>', 'the ZIP or JSON file of an export; - is standard input')
    .option('--json', 'print the result as JSON')
    .addOption(createUrlOption())
    .addHelpText('after', '\nIt reads Satchel, ChatGPT, Claude, Open WebUI and LibreChat exports.')
    .action(importChats);
}

async function importChats(path: string, { json, url }: ServerOptions & { json?: boolean }) {
  const file = path === '-' ? process.stdin : await openLocalFile(path);
  const client = await connectToServer({ url });
  const { isTTY } = process.stderr;
  const signal = createInterruptSignal();
  let importedCount = 0;
  function onProgress(progress: ImportProgress) {
    if (progress.stage === 'importing') importedCount = progress.imported;
    if (isTTY) showStatus(formatStatus(progress));
  }
  const result = await client.importChats({ file, onProgress, signal }).finally(() => {
    if (isTTY) showStatus('');
    if (signal.aborted) writeStderr(`Imported ${formatCount(importedCount, 'chat')} so far.`);
  });

  if (json) printJson(result);
  else writeStdout(formatSummary(result));
  const { failure } = result;
  if (!failure) return;
  throw new SatchelError(failure.reason, `${failure.message} Import it again to add the rest.`);
}

function showStatus(line: string) {
  process.stderr.cursorTo(0);
  process.stderr.write(line);
  process.stderr.clearLine(1);
}

const formatStatus = (progress: ImportProgress) =>
  progress.stage === 'uploading'
    ? `Uploading: ${Math.round(progress.sent / 1e6)} MB`
    : `Importing: ${Math.floor(100 * progress.fraction)}%, ${formatCount(progress.imported, 'chat')}`;

const formatCount = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

function formatSummary({
  chatIds,
  projectIds,
  files,
  alreadyPresent,
  filesAsNotes,
  omitted,
  skipped,
}: ImportResult) {
  const lines = [
    `Imported ${formatCount(chatIds.length, 'chat')} with ${formatCount(files, 'file')}.`,
    ...(projectIds.length ? [`Imported ${formatCount(projectIds.length, 'project')}.`] : []),
    ...(alreadyPresent ? [`Already here: ${formatCount(alreadyPresent, 'chat')}.`] : []),
    ...Object.entries(filesAsNotes).map(
      ([reason, files]) =>
        `Left as notes: ${formatCount(files, 'file')} (${reason.replaceAll('_', ' ')}).`,
    ),
    ...Object.entries(omitted).map(
      ([kind, count]) =>
        `Left out: ${formatCount(count, kind === 'unknown' ? 'other part' : kind.replace('_', ' '))}.`,
    ),
    ...skipped.map(({ title, reason }) => sanitizeLine(`Skipped “${title}”: ${reason}`)),
  ];
  return `${lines.join('\n')}\n`;
}
