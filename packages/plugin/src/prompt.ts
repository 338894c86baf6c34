export interface ModelTraits {
  vision: boolean;
  tools: boolean;
  /** Whether the owner has configured a viewer model, which describes images for this model. */
  hasViewer: boolean;
}

/** A part of one attachment's prompt content. The host escapes and wraps it. */
export type PromptPart =
  /** Text extracted from the file. */
  | { type: 'content'; text: string }
  /** A note by Satchel about the file. */
  | { type: 'note'; text: string }
  /** Marks a truncation: the content from section `next` on is omitted. */
  | { type: 'cut'; text: string; next: number }
  /** The image of `section`. The host replaces it with a note for a model without vision. */
  | { type: 'picture'; section: number };
