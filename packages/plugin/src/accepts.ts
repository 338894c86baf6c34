/** The input of type detection. */
export interface Sample {
  /** The first 64 KiB of the file. */
  head: Uint8Array;
  /** `head` decoded as text, or undefined for a binary file. */
  text: string | undefined;
  /**
   * The media type that `file-type` detects. Text can match a short signature by coincidence,
   * and text inside a container has none.
   */
  signature: string | undefined;
  /** The file name's extension, in lowercase and without the dot. */
  extension: string;
  size: number;
  /** Reads `length` bytes at `position`, for containers whose directory is outside `head`. */
  read(position: number, length: number): Promise<Uint8Array>;
}

/**
 * The first matching rule determines a file's type: (1) a type whose `sniff` returns true; (2) for
 * text, the `text` type with the file's extension, or else `text/plain`; (3) for binary data, the
 * type that `file-type` detects, or else `application/octet-stream`.
 */
export interface AcceptedType {
  /**
   * A media type such as `image/png`. A wildcard such as `audio/*` matches types that no other
   * entry claims.
   */
  mediaType: string;
  /** A short name for users, such as "PNG". */
  label: string;
  /**
   * Lowercase extensions without the dot. The first is appended to a download name that has no
   * matching extension.
   */
  extensions: readonly string[];
  /** Whether this is a text format, which is selected by file extension. */
  text?: boolean;
  /** Whether the plugin's `readTables` supports this type. */
  hasTables?: boolean;
  /** Accepted only while a transcriber model is set, whose result `process` then gets. */
  needsTranscript?: boolean;
  /** Asks clients to upload such a file unchanged, although they could reduce it. */
  keepsOriginal?: boolean;
  /** Whether a browser can display it without executing code: a raster image, audio or video. */
  inline?: boolean;
  /** Detects files that `file-type` misses or misidentifies. Runs in the server process. */
  sniff?(sample: Sample): boolean | Promise<boolean>;
}

export interface DeclinedType {
  /** Media types as `file-type` reports them. Wildcards are allowed. */
  mediaTypes: readonly string[];
  /** A sentence for the user that names the file type and an alternative. */
  advice: string;
  /** Detects files that `file-type` misses or misidentifies. They are assigned `mediaTypes[0]`. */
  sniff?(sample: Sample): boolean | Promise<boolean>;
}
