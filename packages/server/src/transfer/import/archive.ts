import { Refusal } from '@satchel/plugin';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path/posix';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import type { StagedFile } from '../../files/storage/staging.ts';
import { formatBytes } from '../../runtime/limits.ts';
import type { TransferContext } from '../context.ts';

/** A file in an export. `name` is never used as a file system path. */
export interface Entry {
  name: string;
  size: number;
  read: () => AsyncIterable<Uint8Array>;
}

/** `maxImportExpansion` applies only above this many uncompressed bytes. */
const freeExpansion = 256 * 2 ** 20;
const maxInnerArchives = 100;
const maxRecordBytes = 32 * 2 ** 20;

/** An export may be split into inner ZIPs. Attached ZIPs are named by an id or a number. */
const isInnerArchive = ({ name }: Entry) =>
  /\.zip$/i.test(name) && !/(^|\/)(file[-_][^/]*|files\/\d+-[^/]*)$/.test(name);

const createDamagedZipRefusal = () =>
  new Refusal('unreadable', 'The ZIP is damaged or incomplete. Download the export again.');

const createZipLimitRefusal = (what: string) =>
  new Refusal('too_large', `The ZIP ${what}. Split the export, and import each part.`);

/** Lists the entries of a ZIP and of its direct inner ZIPs. A non-ZIP upload is a single entry. */
export async function openArchive(
  { limits, files }: TransferContext,
  upload: StagedFile & { name: string },
  signal: AbortSignal,
) {
  await using opened = new AsyncDisposableStack();
  const maxBytes = Math.min(
    limits.maxImportExpandedBytes,
    Math.max(freeExpansion, upload.size * limits.maxImportExpansion),
  );
  const createExpansionRefusal = () =>
    createZipLimitRefusal(`unpacks to more than ${formatBytes(maxBytes)}`);
  const totals = { entries: 0, recordBytes: 0, listedBytes: 0, readBytes: 0 };

  async function* readEntry(zip: yauzl.ZipFile, entry: yauzl.Entry) {
    // Many chats may reference one entry, so bytes read are limited as well as bytes listed.
    if ((totals.readBytes += entry.uncompressedSize) > maxBytes) throw createExpansionRefusal();
    let [checksum, size] = [0, 0];
    try {
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        signal.throwIfAborted();
        checksum = crc32(chunk, checksum);
        size += chunk.length;
        // The consumer may stop at the last chunk, so the checksum is verified before it is
        // yielded.
        if (size === entry.uncompressedSize && checksum !== entry.crc32)
          throw createDamagedZipRefusal();
        yield chunk;
      }
    } catch {
      signal.throwIfAborted();
      throw createDamagedZipRefusal();
    }
  }

  async function listEntries({ path }: StagedFile) {
    const entries: Entry[] = [];
    try {
      // With `decodeStrings`, yauzl rejects the whole archive if one name is an unsafe path.
      const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
      opened.defer(() => zip.close());
      if ((totals.entries += zip.entryCount) > limits.maxImportEntries)
        throw createZipLimitRefusal(`holds more than ${limits.maxImportEntries} files`);
      for await (const entry of zip.eachEntry()) {
        const { uncompressedSize: size, fileNameRaw } = entry;
        const name = fileNameRaw.toString().replaceAll('\\', '/');
        // Each central directory record remains in memory, and may contain 192 kB of name, comment
        // and extra fields.
        totals.recordBytes +=
          entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
        if (totals.recordBytes > maxRecordBytes)
          throw createZipLimitRefusal('has too long a list of files');
        if ((totals.listedBytes += size) > maxBytes) throw createExpansionRefusal();
        if (entry.isEncrypted())
          throw new Refusal('password_protected', 'The ZIP needs a password. Pack it without one.');
        if (name.endsWith('/') || basename(name).startsWith('._')) continue;
        entries.push({ name, size, read: () => readEntry(zip, entry) });
      }
    } catch (error) {
      throw error instanceof Refusal ? error : createDamagedZipRefusal();
    }
    return entries;
  }

  async function listAllEntries() {
    const { name, size, path } = upload;
    if (!(await isZip(upload))) return [{ name, size, read: () => createReadStream(path) }];
    const outer = await listEntries(upload);
    const parts = outer.filter(isInnerArchive);
    if (parts.length > maxInnerArchives)
      throw createZipLimitRefusal(`holds over ${maxInnerArchives} ZIPs`);
    const lists = [outer];
    for (const part of parts) {
      const staged = opened.use(await files.stageFile(part.read(), signal));
      if (await isZip(staged)) lists.push(await listEntries(staged));
    }
    return lists.flat();
  }

  const entries: Entry[] = await listAllEntries();
  return Object.assign(opened.move(), { entries });
}

const isZip = async ({ path }: StagedFile) =>
  (await buffer(createReadStream(path, { end: 1 }))).toString() === 'PK';
