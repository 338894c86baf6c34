import type { Json } from '@satchel/plugin';

/** Metadata, such as a signature, that is replayed only to the model that produced the part. */
type WithProviderMetadata = { providerMetadata?: Record<string, Record<string, Json>> };

export interface AttachmentPart {
  type: 'attachment';
  id: string;
  name: string;
  mediaType: string;
  size: number;
  /**
   * The extraction that `read` describes. `read` is valid only while the attachment has this
   * extraction.
   */
  extractionId: string;
  /** The extraction's progress when the message was sent, which determines the prompt content. */
  read: {
    sections: number;
    of: number | null;
    tokens: number;
    state: 'reading' | 'done' | 'failed';
    /** The numbers of the sections that were still placeholders. */
    deferred?: number[];
  };
  /** Whether the user requested the entire file, up to the context window. */
  whole?: boolean;
}

/** A notice to the user about a reply. It is not sent to models. */
export interface NoticePart {
  type: 'notice';
  kind:
    /** Older turns were summarised for the model. */
    | 'summarised'
    /** Older images were evicted for newer ones. */
    | 'images_evicted'
    /** The user retried without the earlier images. */
    | 'images_left_out'
    /** A stored image is missing or unreadable. */
    | 'images_missing'
    /** The reply reached the limit on tool-call steps. */
    | 'step_limit'
    /** The model reached its output token limit. */
    | 'length_limit'
    /** The provider refused tools, so the request was repeated without them. */
    | 'tools_refused'
    /** The provider refused images, so the request was repeated without them. */
    | 'vision_refused'
    /** The provider refused the reasoning effort, so the request was repeated without it. */
    | 'effort_refused'
    /** The request was repeated with at most `limit` images. */
    | 'image_count_refused'
    /** The request was repeated for a context window of `limit` tokens. */
    | 'window_refused'
    /** The tool servers `names` could not be reached. */
    | 'tool_server_failed'
    /** The model could not be offered all tools of the servers `names`. */
    | 'tools_left_out';
  /** The names of the affected files. */
  names?: string[];
  limit?: number;
}

export type ToolCallPart = {
  type: 'tool-call';
  callId: string;
  name: string;
  input: Json;
} & WithProviderMetadata;

/** Exists only while its reply streams. As the last part, it asks the user to approve a tool call. */
interface ApprovalPart {
  type: 'approval';
  /** Null once the preceding request has ended. */
  request: { id: string; server: string; tool: string; input: Json } | null;
}

/** While a reply streams, parts are append-only, and only the last part's text is extended. */
export type Part =
  | ({ type: 'text'; text: string } & WithProviderMetadata)
  | ({ type: 'reasoning'; text: string } & WithProviderMetadata)
  | ToolCallPart
  | { type: 'tool-result'; callId: string; name: string; output: string; failed?: boolean }
  | AttachmentPart
  | NoticePart
  | ApprovalPart;

export const joinTextParts = (parts: readonly Part[]) =>
  parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n');

export const getAttachmentParts = (parts: readonly Part[]) =>
  parts.filter((part) => part.type === 'attachment');

export const stripApprovals = (parts: readonly Part[]) =>
  parts.filter((part) => part.type !== 'approval');

export const stripSignatures = (parts: readonly Part[]) =>
  parts.map((part): Part =>
    'providerMetadata' in part ? { ...part, providerMetadata: undefined } : part,
  );
