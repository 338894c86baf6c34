/** A file inside a container. The host detects its type, and runs that type's plugin. */
export interface Entry {
  /** As the container has it. The host removes what is unsafe, and makes it unique. */
  path: string;
  /**
   * The content, or a function that inflates it. The host calls the function at most once, before
   * it asks for the next entry. It must inflate no more than `maxBytes`, and return undefined if
   * the content is longer. A `Refusal` that it throws becomes the entry's `skipReason`.
   */
  bytes?: Uint8Array | ((maxBytes: number) => InflatedBytes | Promise<InflatedBytes>);
  /** The size that the container declares. It can exclude an entry, but is never trusted to fit. */
  size?: number;
  /** Why the entry has no `bytes`, as a sentence for the user: "It is encrypted." */
  skipReason?: string;
  /** Read before other entries and in the container's order, as for a mailbox's messages. */
  isOrdered?: boolean;
}

type InflatedBytes = Uint8Array | undefined;

export interface ReadEntriesOptions {
  /**
   * For a container that is inflated as one stream, such as tar.gz: counts `chunks` against the
   * host's budget, and throws when that is spent. Its entries are then not counted again.
   */
  limitInflation(this: void, chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}

/** Separates an entry's path from the label of its section: "forms/tax.pdf › Page 2". */
export const entryLabelSeparator = ' › ';
