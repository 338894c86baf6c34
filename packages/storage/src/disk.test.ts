import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, readdir, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { describeAttachmentStorageContract } from './contract.ts';
import { createDiskAttachmentStorage } from './disk.ts';
import { StorageFullError } from './index.ts';

const key = { chatId: 'chat', name: 'file' };
const bytes = Buffer.from('bytes');
let root, directory, storage;

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'satchel-storage-'));
  directory = join(root, 'files');
  storage = createDiskAttachmentStorage({ directory });
  return () => rm(root, { recursive: true });
});

const listPaths = () => readdir(directory, { recursive: true });

describeAttachmentStorageContract(() => storage);

test('leaves no directory behind a chat’s last file', async () => {
  await storage.put(key, bytes, 5);
  await storage.remove([key]);
  expect(await listPaths()).toEqual(['.staging']);
});

test('stores a file while the last other one of its chat is removed', async () => {
  await storage.put({ ...key, name: '0' }, bytes, 5);
  for (let index = 1; index <= 30; index++) {
    await Promise.all([
      storage.put({ ...key, name: `${index}` }, bytes, 5),
      storage.remove([{ ...key, name: `${index - 1}` }]),
    ]);
  }
  expect(await Array.fromAsync(storage.list())).toEqual([{ ...key, name: '30' }]);
});

test.each(['ENOSPC', 'EDQUOT'])('reports %s as full, and keeps no part', async (code) => {
  async function* generateBody() {
    yield bytes;
    throw Object.assign(new Error(code), { code });
  }
  await expect(storage.put(key, generateBody(), 10)).rejects.toThrow(StorageFullError);
  expect(await listPaths()).toEqual(['.staging']);
});

test('clears what a crash left half-written, once it is old', async () => {
  await storage.check();
  await writeFile(join(directory, '.staging', 'half'), 'by');
  expect(await Array.fromAsync(storage.list())).toEqual([]);
  await storage.removeUnfinished(new Date(Date.now() - 60_000));
  expect(await listPaths()).toHaveLength(2);
  await storage.removeUnfinished(new Date(Date.now() + 60_000));
  expect(await listPaths()).toEqual(['.staging']);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('keeps files from other users', async () => {
    await storage.put(key, bytes, 5);
    const getMode = async (path) => (await stat(join(directory, path))).mode & 0o777;
    expect(await Promise.all(['.', 'chat', 'chat/file'].map(getMode))).toEqual([
      0o700, 0o700, 0o600,
    ]);
  });

  test.each([
    ['directory', (path) => mkdir(join(path, 'inner'), { recursive: true })],
    ['pipe', (path) => execFileSync('mkfifo', [path])],
    ['link', (path) => symlink(join(root, 'outside'), path)],
  ])('reads a %s in a file’s place as missing, and removes it', async (_, make) => {
    await writeFile(join(root, 'outside'), 'kept');
    await mkdir(join(directory, 'chat'), { recursive: true });
    await make(join(directory, 'chat', 'file'));
    expect(await storage.get(key)).toBeUndefined();
    expect(await storage.sizeOf(key)).toBeUndefined();
    await storage.remove([key]);
    expect(await listPaths()).toEqual([]);
    expect(await readFile(join(root, 'outside'), 'utf8')).toBe('kept');
  });
});
