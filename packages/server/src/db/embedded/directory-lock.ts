import { mkdirSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';

// A lock is released when its connection closes, so these references prevent garbage collection.
const heldLocks = new Set<DatabaseSync>();

/**
 * Creates `directory` and locks it against other processes, until the returned function is called
 * or this process exits. SQLite is the only portable file lock in Node.
 */
export function lockDirectory(directory: string) {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(`${directory}.lock`);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
  } catch (cause) {
    lock.close();
    throw new Error(
      `The database in ${directory} is in use by another Satchel process. Stop that one first, or set DATABASE_URL to run several servers.`,
      { cause },
    );
  }
  heldLocks.add(lock);
  return () => {
    if (heldLocks.delete(lock)) lock.close();
  };
}
