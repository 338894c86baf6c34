/** Every reason for a refusal, with its HTTP status. */
export const refusalStatus = {
  bad_request: 400,
  too_many_files: 400,
  message_too_large: 400,
  empty_message: 400,
  command_with_files: 400,
  unknown_model: 400,
  unknown_member: 400,
  unauthorized: 401,
  forbidden: 403,
  budget_exceeded: 403,
  not_found: 404,
  already_sent: 409,
  chat_busy: 409,
  project_full: 409,
  gone: 410,
  expired: 410,
  too_large: 413,
  unsupported_type: 415,
  unreadable: 422,
  password_protected: 422,
  empty: 422,
  no_text: 422,
  too_complex: 422,
  too_many_unsent: 429,
  busy: 429,
  internal: 500,
  unavailable: 503,
  storage_full: 507,
  quota_exceeded: 507,
} as const;

export type RefusalReason = keyof typeof refusalStatus;

/** The parameters of a refusal's message, so that a client can localize it. */
export interface RefusalDetails {
  /** The file's name. The host adds it to a plugin's refusal. */
  name?: string;
  attachmentId?: string;
  /** The detected media type. */
  mediaType?: string;
  /** Labels of the accepted types. */
  accepted?: string[];
  /** The type would be accepted if a transcriber model were set. */
  needsTranscriber?: boolean;
  maxBytes?: number;
  maxFiles?: number;
  maxPixels?: number;
  maxTokens?: number;
}

/**
 * An error whose message is safe to show, and states the cause and a remedy. A plugin omits the
 * file name, which the host prepends: "It needs a password. Attach a copy without one."
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: RefusalReason;
  readonly details: RefusalDetails;

  constructor(reason: RefusalReason, message: string, details: RefusalDetails = {}) {
    super(message);
    this.reason = reason;
    this.details = details;
  }
}
