import { users } from '../../db/schema/auth.ts';
import { isAlive } from '../../cluster/heartbeat.ts';
import { servers } from '../../db/schema/cluster.ts';
import { copyFiles } from './copy-files.ts';
import { compareRows, copyRows } from './copy-rows.ts';
import type { Installation } from '../../files/storage/claim.ts';

/**
 * Copies an installation and verifies the copy, without modifying the source. Rows are copied last,
 * in one transaction, so an interrupted move leaves an empty database and can be retried.
 */
export async function moveInstallation(
  from: Installation,
  to: Installation,
  onFile: (done: number, total: number) => void = () => {},
) {
  const [source, target] = [from.db.orm, to.db.orm];
  // A running server would continue to use the store tag that the move replaces.
  if (await target.$count(servers, isAlive))
    throw new Error('A server is running on the new database. Stop it, and run this again.');

  const wasMoved = (await target.$count(users)) > 0;
  if (wasMoved && (await compareRows(source, target)).differing.length) {
    throw new Error(
      'The new database holds other data: another installation, or this one after it was used. Nothing was changed. To move again, name an empty database.',
    );
  }
  const files = await copyFiles(source, from.storage, to.storage, onFile);
  const { rows } = await (wasMoved ? compareRows : copyRows)(source, target);
  return { ...files, rows, wasMoved };
}
