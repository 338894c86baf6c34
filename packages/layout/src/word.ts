import type { Box } from './box.ts';

export interface Span {
  text: string;
  box: Box;
}

export interface Font {
  /** The rendered font size, in points. */
  size: number;
  isBold: boolean;
  isMonospace: boolean;
}

/** The role of a word in the structure tree of a tagged PDF. */
export interface StructureTag {
  headingLevel?: number;
  /** The ids of the enclosing elements, which increase in document order. */
  tableCell?: { tableId: number; rowId: number; cellId: number };
}

export interface Word extends Span {
  font: Font;
  /** Whether the text source reports a line break before the word. */
  startsLine: boolean;
  /** The rotation that makes the word upright, or undefined for a single character. */
  quarterTurns?: number;
  tag?: StructureTag;
}

export const rightToLeftPattern = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
