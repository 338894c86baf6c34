import type { ImageRegistry } from '@satchel/plugin/document';
import type { Block } from '../content/blocks.ts';
import type { createNoteWriter } from '../content/footnotes.ts';
import type { RunFormat } from '../content/paragraph-builder.ts';
import type { Archive } from '../package/archive.ts';
import type { XmlElement } from '../package/xml.ts';
import type { Lists } from './lists.ts';
import type { Styles } from './styles.ts';
import type { TrackedChanges } from './tracked-changes.ts';

/** The parser state for the text of any OpenDocument file. */
export interface OdfContext {
  archive: Archive;
  images: ImageRegistry;
  styles: Styles;
  lists: Lists;
  changes: TrackedChanges;
  /** Form controls by id. */
  controls: Map<string | undefined, XmlElement>;
  writeNote: ReturnType<typeof createNoteWriter>;
  /** The format that text inherits from enclosing elements. */
  format: RunFormat;
  /** Reads the paragraphs, lists and tables in `parent`. */
  readBlocks(parent: XmlElement | undefined, context: OdfContext): Block[];
}

export const applyFormat = (context: OdfContext, format: RunFormat) => ({
  ...context,
  format: { ...context.format, ...format },
});
