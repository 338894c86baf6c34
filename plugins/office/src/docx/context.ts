import type { ImageRegistry } from '@satchel/plugin/document';
import type { Block } from '../content/blocks.ts';
import type { ParagraphBuilder, RunFormat } from '../content/paragraph-builder.ts';
import type { Part } from '../package/part.ts';
import type { XmlElement } from '../package/xml.ts';
import type { Annotations } from './annotations.ts';
import type { readNumbering } from './numbering.ts';
import type { Styles } from './styles.ts';

/** The parser state for one story: the body, a note, a page header or a text box. */
export interface StoryContext {
  part: Part;
  images: ImageRegistry;
  styles: Styles;
  countListItem: ReturnType<typeof readNumbering>;
  annotations: Annotations;
  /** The converted content of each `altChunk` part. */
  importedBlocks: Map<Part | undefined, Block[]>;
  builder: ParagraphBuilder;
  /**
   * The format that runs inherit from enclosing elements: a revision, a link or a paragraph style.
   */
  format: RunFormat;
  /** Parses a story that is nested in this one or stored in another part. */
  readStory(root: XmlElement, context: StoryContext): Block[];
}

/**
 * Returns the context for the content of `element`, if it is a tracked change. A move is a deletion
 * plus an insertion.
 */
export function applyRevision(context: StoryContext, element: XmlElement): StoryContext {
  const author = element.attributes.author ?? '';
  if (/^(ins|moveTo|cellIns)$/.test(element.name))
    return applyFormat(context, { insertedBy: author });
  if (/^(del|moveFrom|cellDel)$/.test(element.name))
    return applyFormat(context, { deletedBy: author });
  return context;
}

export const applyFormat = (context: StoryContext, format: RunFormat) => ({
  ...context,
  format: { ...context.format, ...format },
});
