import { alignChanges, mergeChanges } from './clean-changes.ts';
import { diffTokens } from './diff-tokens.ts';
import { readDocumentText, type DocumentText, type SourceDocument } from './document-text.ts';
import { listPassages, type Passage } from './passages.ts';
import { tokenizeTexts } from './tokenize.ts';

export interface ComparisonRequest {
  before: SourceDocument;
  after: SourceDocument;
  /** The index of the first passage to return. */
  cursor: number;
  /** The character budget of the page, which has at least one passage. */
  maxLength: number;
}

/** The characters of a passage's heading, and of each segment's tags. */
const overheadLengths = { passage: 60, segment: 6 };

type SectionedText = Pick<DocumentText, 'text' | 'sections'>;

function compareTexts(oldText: SectionedText, newText: SectionedText) {
  const [before, after] = tokenizeTexts(oldText.text, newText.text);
  const changes = alignChanges(mergeChanges(diffTokens(before.ids, after.ids)), before, after);
  return {
    changeCount: changes.length,
    renderers: listPassages(changes, { ...oldText, ...before }, { ...newText, ...after }),
  };
}

export function compareDocuments({ cursor, maxLength, ...documents }: ComparisonRequest) {
  const [before, after] = [readDocumentText(documents.before), readDocumentText(documents.after)];
  const body = compareTexts(before, after);
  const margins = compareTexts(
    { text: before.marginText, sections: [] },
    { text: after.marginText, sections: [] },
  );
  const renderers = [...body.renderers, ...margins.renderers];

  const passages: Passage[] = [];
  let length = 0;
  for (const renderPassage of renderers.slice(cursor)) {
    const passage = renderPassage();
    length += overheadLengths.passage;
    for (const { text } of passage.segments) length += text.length + overheadLengths.segment;
    if (passages.length && length > maxLength) break;
    passages.push(passage);
  }
  const end = cursor + passages.length;
  return {
    changeCount: body.changeCount + margins.changeCount,
    passages,
    nextCursor: end < renderers.length ? end : null,
  };
}
