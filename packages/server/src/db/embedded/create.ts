// The entry point of a process that writes the files of a new database to stdout, as a tar archive.
import { PGlite } from '@electric-sql/pglite';

await using client = await PGlite.create();
process.stdout.write(await (await client.dumpDataDir('none')).bytes());
