import type { Command } from 'commander';
import { openLocalInstallation } from '../local-installation.ts';
import { printJson, writeStderr, writeStdout } from '../output.ts';

const help = `
An orphan is a stored blob that the database does not refer to, as after restoring an older
database. Run this where the server runs, with the same settings. With the embedded database,
stop the server first.`;

export function defineCommand(command: Command) {
  command.addHelpText('after', help);
  command
    .command('list', { isDefault: true })
    .description('Print the key and size of each orphan')
    .option('--json', 'print JSON')
    .action(listOrphans);
  command.command('remove-orphans').description('Delete the orphans').action(deleteOrphans);
  command
    .command('adopt')
    .description("Declare that no other database uses this one's blobs, so that it may delete them")
    .action(adoptBlobs);
}

async function listOrphans({ json }: { json?: boolean }) {
  const { inspectStorage } = await import('@satchel/server');
  await using installation = await openLocalInstallation();
  const report = await inspectStorage(installation);
  if (json) return printJson(report);

  const { orphans, inheritedCount, pendingDeletionCount } = report;
  for (const { key, size } of orphans) writeStdout(`${key}\t${size}\n`);
  const byteCount = orphans.reduce((sum, { size }) => sum + size, 0);
  writeStderr(
    `Orphans: ${orphans.length} (${byteCount} bytes). Blobs awaiting deletion: ${pendingDeletionCount}.`,
  );
  if (!inheritedCount) return;
  writeStderr(
    `Inherited blobs: ${inheritedCount}. This database is a restore or a copy, and does not delete them. If the original is no longer in use, run "satchel storage adopt".`,
  );
}

async function deleteOrphans() {
  const { removeOrphans } = await import('@satchel/server');
  await using installation = await openLocalInstallation();
  writeStderr(`Orphans removed: ${await removeOrphans(installation)}.`);
}

async function adoptBlobs() {
  const { adoptStorage } = await import('@satchel/server');
  await using installation = await openLocalInstallation();
  await adoptStorage(installation);
  writeStderr('This database now owns its blobs, and deletes them with their last use.');
}
