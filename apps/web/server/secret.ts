import { assertStrongSecret, hasAccounts, type Database } from '@satchel/server';
import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Reads the `secret` file in `dataDirectory`, and generates it if it is missing. */
export async function loadOrCreateSecret(dataDirectory: string, db: Database) {
  const path = join(dataDirectory, 'secret');
  if (!existsSync(path)) {
    if (await hasAccounts(db)) {
      console.error(
        `The database has accounts, but ${path} is missing, so a new secret replaces it. All sessions end, and saved provider keys must be entered again. To undo this, restore the old file or set SATCHEL_SECRET to its text, and restart.`,
      );
    }
    // Writes to `temporaryPath` and renames it, so that a crash cannot leave a partial secret.
    const temporaryPath = `${path}.${randomUUID()}`;
    await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
    await writeFile(temporaryPath, randomBytes(32).toString('base64url'), {
      mode: 0o600,
      flush: true,
    });
    await rename(temporaryPath, path);
  }
  const secret = (await readFile(path, 'utf8')).trim();
  assertStrongSecret(secret, `The secret in ${path}`);
  return secret;
}
