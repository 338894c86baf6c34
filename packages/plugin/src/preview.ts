import type {
  AnyTRPCMutationProcedure,
  AnyTRPCProcedure,
  AnyTRPCQueryProcedure,
  inferProcedureInput,
  inferProcedureOutput,
} from '@trpc/server';
import type { Snippet } from 'svelte';
import type { AttachmentInfo, StoredSection } from './chat-files.ts';
import type { Plugin } from './plugin.ts';

type Call<Procedure extends AnyTRPCProcedure> = (
  input: inferProcedureInput<Procedure>,
) => Promise<inferProcedureOutput<Procedure>>;

/** A plugin's queries and mutations, as the browser calls them. */
type Calls<Procedures> = {
  [Name in keyof Procedures]: Procedures[Name] extends AnyTRPCQueryProcedure
    ? { query: Call<Procedures[Name]> }
    : Procedures[Name] extends AnyTRPCMutationProcedure
      ? { mutate: Call<Procedures[Name]> }
      : never;
};

type EmptyPlugin = Plugin<Record<never, never>>;

/**
 * How section text is rendered. `markdown` is authored Markdown, with math. `extracted` is Markdown
 * around unescaped document text, in which `$`, `_` and backslashes are literal.
 */
export type SectionFormat = 'markdown' | 'extracted' | 'plain';

/** The location that a preview scrolls to and highlights. */
export interface PreviewTarget {
  section?: number;
  /** A quotation that starts in `section`. */
  quote?: string;
  /** The terms of a search that matched `section`. */
  terms?: string[];
}

/** Labels for previews, in the user's language. */
export interface PreviewLabels {
  contents: string;
  page: string;
  pageOf(total: number): string;
  zoomIn: string;
  zoomOut: string;
  enlarge: string;
  close: string;
  original: string;
  stored: string;
  pages: string;
  frames: string;
  tiles: string;
  sheets: string;
  find: string;
  rowNumber: string;
  rowCount(total: number): string;
  queryResult: string;
  previousMatch: string;
  nextMatch: string;
  /** `number` counts from 1. */
  matchOf(number: number, total: number): string;
  locatingText: string;
  showMore: string;
  changeCount(total: number): string;
  pageMargins: string;
  comparisonCaveats: Record<
    'incomplete' | 'unread' | 'images' | 'tracked_changes',
    (name: string) => string
  >;
}

/**
 * The props that all of a plugin's components receive. A component may use the app's CSS variables
 * and classes. Of its own plugin it imports only the type.
 */
export interface ComponentProps<Own extends Plugin = EmptyPlugin> {
  /** The plugin's procedures, mounted at `attachments.<id>`. */
  procedures: Calls<NonNullable<Own['procedures']>>;
  labels: PreviewLabels;
  /** Translates a built-in note or section label. Other text is unchanged. */
  translate: (text: string) => string;
  /** Opens an attachment of the chat in the side panel. */
  showFile: (attachmentId: string, target?: PreviewTarget) => void;
  loading: Snippet;
  /** Renders the reason that loading failed. Without `error`, it suggests a download. */
  failure: Snippet<[error?: unknown, retry?: () => void]>;
}

/**
 * The props of `Preview.svelte`, which fills a column of the side panel for the plugin's own files,
 * and of `TablePreview.svelte`, which takes precedence for every file that has tables.
 */
export interface PreviewProps<Own extends Plugin = EmptyPlugin> extends ComponentProps<Own> {
  attachment: AttachmentInfo & {
    /** A browser can show `downloadUrl` itself. */
    inline: boolean;
    /** The numbers of the sections that hold an image. */
    pictureSections: number[];
  };
  /** Each click on a citation creates a new object. */
  target: PreviewTarget | undefined;
  /** The input that names this file to a procedure. */
  address: { chatId: string; attachmentId: string };
  downloadUrl: string;
  /** The address of an image from the plugin's `view`. */
  viewUrl: (options: { page?: number; size?: number }) => string;
  /** Resolves to `undefined` if the file has no section with that number. */
  loadSectionLabel: (number: number) => Promise<string | undefined>;
  /** Loads every section that has been extracted so far. */
  loadAllSections: () => Promise<StoredSection[]>;
  /** The generic preview, which shows the file's sections. */
  sections: Snippet<[format: SectionFormat]>;
}

/** The props of `tools/<tool name>.svelte`, which a reply shows after a successful call. */
export interface ToolResultProps<
  Own extends Plugin = EmptyPlugin,
  Input = unknown,
> extends ComponentProps<Own> {
  /** The arguments of the call, as the model wrote them. */
  input: Input;
  /** The reply that contains the call. */
  address: { chatId: string; messageId: string };
  /** Highlighted code with a copy button, for the top of a card. */
  code: Snippet<[text: string, language: string]>;
  /** A button that downloads the result of `createBytes` as the file `name`. */
  downloadButton: Snippet<[name: string, createBytes: () => Promise<Uint8Array<ArrayBuffer>>]>;
}

/** The props of `Comparison.svelte`, which fills the side panel's comparison tab. */
export interface ComparisonProps<Own extends Plugin = EmptyPlugin> extends ComponentProps<Own> {
  /** The older file and the newer one. Another pair remounts the component. */
  input: { chatId: string; attachmentId: string; otherAttachmentId: string };
}
