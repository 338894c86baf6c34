import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, globSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findFreePort } from '../server-process.ts';
import { waitUntil } from './timing.ts';

export const run = promisify(execFile);

function findProgramDirectory(program, extraDirectories = []) {
  const directory = [...process.env.PATH.split(delimiter), ...extraDirectories].find((each) =>
    existsSync(join(each, program)),
  );
  if (!directory)
    throw new Error(`The stress run needs ${program}. Install it, or put it on PATH.`);
  return directory;
}

/** PostgreSQL refuses to run as root. */
async function getPostgresUser(directory) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = await Promise.all(
    ['-u', '-g'].map(async (flag) => Number((await run('id', [flag, 'postgres'])).stdout)),
  );
  chmodSync(dirname(directory), 0o711);
  chownSync(directory, uid, gid);
  return { uid, gid };
}

/** Starts a temporary PostgreSQL server. */
export async function startPostgres(directory) {
  const programs = findProgramDirectory(
    'pg_ctl',
    globSync('/usr/lib/postgresql/*/bin').sort().reverse(),
  );
  mkdirSync(directory, { mode: 0o700 });
  const [port, account] = [findFreePort(), await getPostgresUser(directory)];
  const runProgram = (program, ...args) =>
    run(join(programs, program), ['-D', directory, ...args], { cwd: directory, ...account });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const startPostgresProcess = () =>
    runProgram('pg_ctl', 'start', '-l', join(directory, 'log'), '-o', options);
  /** Stops without a checkpoint, so that the next start runs crash recovery. */
  const crashPostgresProcess = () => runProgram('pg_ctl', 'stop', '-m', 'immediate');

  await runProgram(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );
  await startPostgresProcess();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: startPostgresProcess,
    crash: crashPostgresProcess,
    [Symbol.asyncDispose]: () => crashPostgresProcess().catch(() => {}),
  };
}

/** Starts a temporary S3 server whose only bucket is a directory. */
export async function startS3(directory) {
  const [address, bucket, key] = [`127.0.0.1:${findFreePort()}`, 'stress', 'only-for-this-run'];
  mkdirSync(join(directory, bucket), { recursive: true });
  const args = [
    'serve',
    's3',
    '--config=',
    `--addr=${address}`,
    `--auth-key=${key},${key}`,
    directory,
  ];
  const child = spawn(join(findProgramDirectory('rclone'), 'rclone'), args, { stdio: 'ignore' });
  const exited = once(child, 'exit');
  await waitUntil('rclone answers', () => fetch(`http://${address}`).catch(() => false));
  return {
    url: `http://${address}`,
    env: { SATCHEL_S3_BUCKET: bucket, AWS_ACCESS_KEY_ID: key, AWS_SECRET_ACCESS_KEY: key },
    files: join(directory, bucket, 'satchel'),
    [Symbol.asyncDispose]: async () => void (child.kill('SIGKILL'), await exited),
  };
}
