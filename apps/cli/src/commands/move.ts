import type { Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadServerEnvironment } from '../environment.ts';
import { sanitizeLine, writeStderr } from '../output.ts';

const help = `
Stop the server, and run this with the settings of the new set-up: DATABASE_URL, which names an
empty database, and SATCHEL_S3_BUCKET if the files are to move too. It copies what is in
SATCHEL_DATA_DIR and reads the copy back. It deletes nothing, and is safe to run again.`;

export function defineCommand(command: Command) {
  command.addHelpText('after', help).action(async () => {
    const { moveInstallation } = await import('@satchel/server');
    const { openConfiguredDatabase, openConfiguredStorage, readSettings } =
      await import('@satchel/web/server');
    const settings = readSettings(loadServerEnvironment());
    const { dataDirectory, databaseUrl, s3, secret } = settings;
    const secretFile = join(dataDirectory, 'secret');
    if (!databaseUrl) throw new Error('Set DATABASE_URL to the PostgreSQL database to move into.');
    if (!existsSync(join(dataDirectory, 'database')))
      throw new Error(`There is no embedded database in ${dataDirectory}. Set SATCHEL_DATA_DIR.`);
    if (secret && existsSync(secretFile) && secret !== readFileSync(secretFile, 'utf8').trim()) {
      throw new Error(
        `SATCHEL_SECRET differs from the secret in ${secretFile}, so sign-ins and saved provider keys would stop working. Set it to that file's text, or delete the file if the server no longer uses it.`,
      );
    }

    await using resources = new AsyncDisposableStack();
    const openBackends = async (workspace: typeof settings) => ({
      db: resources.adopt(await openConfiguredDatabase(workspace), (db) => db.close()),
      storage: await openConfiguredStorage(workspace),
    });
    const from = await openBackends({ ...settings, databaseUrl: undefined, s3: undefined });
    const moved = await moveInstallation(from, await openBackends(settings), (done, total) => {
      if (done % 500 === 0) writeStderr(`${done} of ${total} files …`);
    });

    for (const name of moved.missing)
      writeStderr(`“${sanitizeLine(name)}” was already missing from storage.`);
    const how = moved.wasMoved ? 'were there already' : 'have been copied';
    writeStderr(`The database's rows ${how}, and match (${moved.rows}).`);
    writeStderr(
      s3
        ? `The files are in the bucket, and match (${moved.files}).`
        : `The files stay in ${join(dataDirectory, 'files')}, since no bucket is set.`,
    );
    if (!secret) writeStderr(`Give every server the text of ${secretFile} as SATCHEL_SECRET.`);
  });
}
