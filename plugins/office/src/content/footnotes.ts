import { formatCounter } from '@satchel/plugin/document';
import { renderText, type Block } from './blocks.ts';
import type { ParagraphBuilder, RunFormat } from './paragraph-builder.ts';

export type NoteKind = 'footnote' | 'endnote';

/** Returns a function that adds a note and its reference mark. Notes are numbered as Word does by default. */
export function createNoteWriter() {
  const counts = { footnote: 0, endnote: 0 };
  return (
    builder: ParagraphBuilder,
    kind: NoteKind,
    blocks: Iterable<Block>,
    format: RunFormat,
  ) => {
    const mark = `[^${formatCounter(++counts[kind], kind === 'endnote' ? 'i' : '1')}]`;
    builder.addMark(mark, format);
    builder.addAnnotation(`${mark}: ${renderText(blocks)}`);
  };
}
