import { Refusal } from '@satchel/plugin';
import type { ByteRange } from '@satchel/storage';
import type { Extraction, StoredFile } from '../db/schema/files.ts';
import type { ContainerStep } from '../workers/protocol.ts';
import type { FileContext } from './context.ts';
import { getImageKey } from './storage/keys.ts';

/** An extraction with its file. An attachment adds its own `id` and `name` for error messages. */
export interface ExtractedFile {
  file: StoredFile;
  extraction: Extraction;
  id?: string;
  name?: string;
  /** Set if this stands for an entry of `file`, whose sections begin at `firstSection`. */
  entry?: { firstSection: number; route: ContainerStep[] };
}

const createMissingContentRefusal = ({ id, file, name = file.name }: ExtractedFile) =>
  new Refusal('gone', `“${name}” is no longer in the server's storage. Attach it again.`, {
    name,
    attachmentId: id,
  });

/** Streams the file, or the image of `section`. */
export async function openContent(
  { blobs }: Pick<FileContext, 'blobs'>,
  source: ExtractedFile,
  { section, range }: { section?: number; range?: ByteRange } = {},
) {
  const { file, extraction } = source;
  const key = section ? getImageKey(file, extraction.id, section) : file.storageKey;
  const stream = await blobs.open(key, range);
  if (!stream) throw createMissingContentRefusal(source);
  return stream;
}

export const isStored = async ({ blobs }: Pick<FileContext, 'blobs'>, file: StoredFile) =>
  (await blobs.getSize(file.storageKey)) === file.size;

export async function assertBlobStored(context: Pick<FileContext, 'blobs'>, source: ExtractedFile) {
  if (!(await isStored(context, source.file))) throw createMissingContentRefusal(source);
}

/** Copies a stored file to the local disk, as the input of a worker. */
export async function stageContent(
  context: Pick<FileContext, 'blobs' | 'staging'>,
  source: ExtractedFile,
  pluginId = source.extraction.pluginId,
) {
  const { file, extraction, name = file.name } = source;
  const staged = await context.staging.stageFile(await openContent(context, source));
  return {
    ...staged,
    input: {
      pluginId,
      name,
      mediaType: extraction.mediaType,
      path: staged.path,
      route: source.entry?.route,
    },
  };
}
