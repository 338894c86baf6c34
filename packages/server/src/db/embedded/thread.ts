// The entry point of the thread that runs PGlite.
import { PGlite, type QueryOptions } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { execFile } from 'node:child_process';
import { existsSync, fsyncSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { resolveSiblingModule } from '../../runtime/sibling-module.ts';
import { createQueryExecutor } from './prepared-statements.ts';

export type ThreadRequest =
  | { text: string; params?: unknown[]; rowMode: QueryOptions['rowMode']; rawTypeIds: string[] }
  | 'close';

export type ThreadResponse = { result: unknown } | { error: { message: string; code?: string } };

interface EmscriptenFiles {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

const ioErrorNumber = 29;

const directory = workerData as string;

/** Runs initdb in a child process, since only an exit releases all of the memory that it uses. */
async function createDatabaseFiles() {
  const script = fileURLToPath(resolveSiblingModule(import.meta.url, 'create'));
  const options = { encoding: 'buffer', maxBuffer: Infinity } as const;
  return new Blob([(await promisify(execFile)(process.execPath, [script], options)).stdout]);
}

const client = await PGlite.create(directory, {
  loadDataDir: existsSync(join(directory, 'PG_VERSION')) ? undefined : await createDatabaseFiles(),
  extensions: { vector },
  startParams: [
    // -F turns fsync off.
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...['-c', 'wal_sync_method=fsync'],
    // The default of 128 MB is all resident, and duplicates the operating system's file cache.
    ...['-c', 'shared_buffers=24MB'],
    // ANALYZE blocks the only connection, and the default sample of 30,000 rows takes a second.
    ...['-c', 'default_statistics_target=10'],
  ],
});

// Emscripten's file layer has no fsync, and reports success without one.
(client.Module as unknown as EmscriptenFiles).NODEFS.stream_ops.fsync = ({ nfd }) => {
  try {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  } catch {
    return ioErrorNumber;
  }
};

// PGlite would suppress PostgreSQL's abort and loop indefinitely. `exit` terminates only this
// thread.
const runMainLoopOnce = client.Module._PostgresMainLoopOnce;
client.Module._PostgresMainLoopOnce = () => {
  try {
    runMainLoopOnce();
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError && /^Abort/.test(error.message))) throw error;
    process.exit(1);
  }
};

const executeQuery = createQueryExecutor(client);

async function handleRequest(request: ThreadRequest): Promise<ThreadResponse> {
  try {
    if (request === 'close') return { result: await client.close() };
    const { text, params = [], rowMode, rawTypeIds } = request;
    const parsers = Object.fromEntries(rawTypeIds.map((id) => [id, String]));
    return { result: await executeQuery(text, params, { rowMode, parsers }) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}

parentPort?.on('message', (request: ThreadRequest) => {
  void handleRequest(request).then((response) => parentPort?.postMessage(response));
});
parentPort?.postMessage('ready');
