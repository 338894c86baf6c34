import { markdown } from '@satchel/plugin';
import { renderText, type Block } from '../content/blocks.ts';
import { createNoteWriter, type NoteKind } from '../content/footnotes.ts';
import type { ParagraphBuilder, RunFormat } from '../content/paragraph-builder.ts';
import type { Part } from '../package/part.ts';
import { getChildren, indexBy, type XmlElement } from '../package/xml.ts';

const maxSubjectChars = 200;

type Id = string | undefined;
type ReadStory = (root: XmlElement, part: Part) => Block[];

export type Annotations = ReturnType<typeof readAnnotations>;

/**
 * Indexes the footnotes, endnotes and comments of `main`. Each is consumed only once, which
 * prevents infinite recursion.
 */
export function readAnnotations(main: Part) {
  function indexPart(type: string) {
    const [part = main] = main.listRelated(type);
    const elements = indexBy(part === main ? [] : getChildren(part.readXml()), 'id');
    function consumeAnnotation(id: Id) {
      const element = elements.get(id);
      elements.delete(id);
      return element;
    }
    return { part, elements, take: consumeAnnotation };
  }
  const notes = { footnote: indexPart('footnotes'), endnote: indexPart('endnotes') };
  const comments = indexPart('comments');
  const writeNote = createNoteWriter();
  const subjects = new Map<Id, string>();
  const openRangeIds = new Set<Id>();

  function consumeComment(id: Id, readStory: ReadStory) {
    const element = comments.take(id);
    if (!element) return undefined;
    const subject = markdown.oneLine(subjects.get(id) ?? '');
    const isLong = subject.length > maxSubjectChars;
    return markdown.comment(
      renderText(readStory(element, comments.part)),
      element.attributes.author,
      isLong ? `${subject.slice(0, maxSubjectChars).toWellFormed()}…` : subject,
    );
  }

  return {
    addNote(
      kind: NoteKind,
      id: Id,
      builder: ParagraphBuilder,
      format: RunFormat,
      readStory: ReadStory,
    ) {
      const element = notes[kind].take(id);
      if (element) writeNote(builder, kind, readStory(element, notes[kind].part), format);
    },
    consumeComment,
    /** Consumes the comments that have no reference in the text. */
    consumeRemainingComments: (readStory: ReadStory) =>
      [...comments.elements.keys()].flatMap((id) => consumeComment(id, readStory) ?? []),

    beginCommentRange: (id: Id) => void openRangeIds.add(id),
    endCommentRange: (id: Id) => void openRangeIds.delete(id),
    /** Records text as the subject of each comment whose range is open. */
    recordText(text: string) {
      for (const id of openRangeIds) {
        const subject = (subjects.get(id) ?? '') + text;
        subjects.set(id, subject);
        if (subject.length > maxSubjectChars) openRangeIds.delete(id);
      }
    },
  };
}
