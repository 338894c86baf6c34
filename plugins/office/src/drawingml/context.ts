import type { ImageRegistry, SpanFormat } from '@satchel/plugin/document';
import type { Block } from '../content/blocks.ts';
import type { Part } from '../package/part.ts';
import type { XmlElement } from '../package/xml.ts';

/** The interface of the document, slide or sheet that contains a drawing. */
export interface DrawingContext {
  part: Part;
  images: ImageRegistry;
  format?: SpanFormat;
  /** Returns the shapes from which a slide's placeholder inherits, nearest first. */
  getInheritance?: (shape: XmlElement) => { shapes: XmlElement[]; listStyles: XmlElement[] };
  /** Parses a Word text box, whose content is WordprocessingML. */
  readTextBox?: (content: XmlElement) => Iterable<Block>;
}
