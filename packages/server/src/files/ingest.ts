import { and, eq, isNull } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { files } from '../db/schema/files.ts';
import { createKeyedQueue } from '../runtime/concurrency.ts';
import { addFileName, toRefusal } from '../runtime/refusals.ts';
import type { Attachment } from './attachments/find.ts';
import type { FileContext } from './context.ts';
import type { ExtractionContext } from './extraction/start.ts';
import { sanitizeFileName } from './file-names.ts';
import { assertFileSize, identifyFile } from './identify.ts';
import { tapBody, type Body } from './storage/staging.ts';
import { attachExistingFile, storeFile, type AttachmentRequest } from './store-file.ts';
import { isStored } from './stored-content.ts';

export interface IncomingFile extends AttachmentRequest {
  body: Body;
}

/** Starts to read a request's body, which is deferred until the request is admitted. */
export type ReceiveFile = () => Promise<Pick<IncomingFile, 'name' | 'body' | 'originalSize'>>;

/** The second of two identical uploads waits for the first, and then reuses it. */
const serializeByContent = createKeyedQueue(1);

/** The only entry point for a file. It either stores the file durably or rolls back completely. */
export async function ingestFile(
  context: ExtractionContext,
  incoming: IncomingFile,
): Promise<Attachment> {
  const { limits, staging, shutdownSignal } = context;
  const name = sanitizeFileName(incoming.name, limits.maxNameLength);
  const signal = AbortSignal.any([shutdownSignal, ...(incoming.signal ? [incoming.signal] : [])]);
  const request = { ...incoming, name, signal };
  try {
    const hash = createHash('sha256');
    const body = tapBody(incoming.body, (chunk, size) => {
      assertFileSize(size, limits);
      hash.update(chunk);
    });
    await using staged = await staging.stageFile(body, signal);
    // An empty upload is a mistake, but a model may write an empty file, such as `__init__.py`.
    const allowEmpty = incoming.columns?.madeByModel;
    const input = await identifyFile(context, staged, name, { allowEmpty, models: context.models });
    const content = { input, size: staged.size, sha256: hash.digest('hex') };
    const { ownerId } = request.chat;

    return await serializeByContent(`${ownerId} ${content.sha256}`, async () => {
      const existing = await findFileByContent(context, ownerId, content);
      const reused = existing && (await attachExistingFile(context, request, input, existing));
      return reused ?? storeFile(context, request, { ...content, existing });
    });
  } catch (error) {
    signal.throwIfAborted();
    const refusal = toRefusal(error);
    const isAboutFile = refusal.reason !== 'internal' && refusal.reason !== 'not_found';
    throw isAboutFile ? addFileName(refusal, name) : error;
  }
}

async function findFileByContent(
  context: FileContext,
  ownerId: string,
  { sha256, size }: { sha256: string; size: number },
) {
  const { db, blobs } = context;
  const isOwn = eq(files.ownerId, ownerId);
  const [match] = await db
    .select()
    .from(files)
    .where(and(isOwn, eq(files.sha256, sha256)));
  if (match) return (await isStored(context, match)) ? match : undefined;

  // A file from format version 1 has no hash, so those of the same size are hashed here.
  const isCandidate = and(isOwn, isNull(files.sha256), eq(files.size, size));
  for (const file of await db.select().from(files).where(isCandidate).limit(3)) {
    const hash = createHash('sha256');
    for await (const chunk of (await blobs.open(file.storageKey)) ?? []) hash.update(chunk);
    if (hash.digest('hex') === sha256) return file;
  }
  return undefined;
}
