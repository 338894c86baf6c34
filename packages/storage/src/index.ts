/** The server generates both segments, from lower-case letters, digits, dots and hyphens. */
export interface BlobKey {
  chatId: string;
  name: string;
}

/** Both ends are inclusive, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StorageCallOptions {
  /** Once aborted, the call, or the stream that it returned, fails with `signal.reason`. */
  signal?: AbortSignal;
}

/** Stores blobs by key. Every adapter passes `describeAttachmentStorageContract`. */
export interface AttachmentStorage {
  /**
   * Resolves once all `size` bytes are durable. Until then, and after a failure, the key retains
   * its previous value. Rejects with `StorageFullError` when the store is out of space.
   */
  put(
    key: BlobKey,
    body: AsyncIterable<Uint8Array> | Uint8Array,
    size: number,
    options?: StorageCallOptions,
  ): Promise<void>;

  /** Resolves to undefined if the blob is missing or no longer a regular file. */
  get(
    key: BlobKey,
    range?: ByteRange,
    options?: StorageCallOptions,
  ): Promise<ReadableStream<Uint8Array> | undefined>;

  /** Resolves to the size of `key` in bytes, or to undefined if `get` would. */
  sizeOf(key: BlobKey, options?: StorageCallOptions): Promise<number | undefined>;

  /** Ignores keys that are already missing. */
  remove(keys: readonly BlobKey[], options?: StorageCallOptions): Promise<void>;

  /** Streams every key, in any order. */
  list(options?: StorageCallOptions): AsyncIterable<BlobKey>;

  /** Removes the partial data of each `put` that was last active before `before`. */
  removeUnfinished(before: Date, options?: StorageCallOptions): Promise<void>;

  /** Rejects within seconds if the store is unreachable. */
  check(options?: StorageCallOptions): Promise<void>;

  /**
   * Returns an id that differs between a store and its copy. If omitted, a copied database assumes
   * that it shares the store with the original, and deletes no inherited blobs.
   */
  getVolumeId?: () => Promise<string>;
}

export class StorageFullError extends Error {
  override readonly name = 'StorageFullError';
}

/** The store is temporarily unreachable. */
export class StorageUnavailableError extends Error {
  override readonly name = 'StorageUnavailableError';
}
