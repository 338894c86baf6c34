import type { Change, Span } from './diff-tokens.ts';
import type { DocumentText } from './document-text.ts';
import type { TokenizedText } from './tokenize.ts';

export interface Segment {
  kind: 'same' | 'del' | 'ins';
  text: string;
}

export interface PassageSource {
  section: { number: number; label: string };
  /** The start of the passage's change in this file, for highlighting. */
  quote: string;
}

/** Nearby changes with their context. The sources are null for page headers and footers. */
export interface Passage {
  before: PassageSource | null;
  after: PassageSource | null;
  segments: Segment[];
}

export type Version = TokenizedText & Pick<DocumentText, 'sections'>;

const contextTokenCount = 12;
/** A longer change is split over several passages, so that each fits in a page of results. */
const maxPassageTokenCount = 200;

/** Returns the text of `span`, with the whitespace that follows it. */
const sliceText = ({ text, offsets }: Version, { start, end }: Span) =>
  text
    .slice(offsets[start] ?? text.length, offsets[end] ?? text.length)
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));

function* splitChange({ before, after }: Change): Generator<Change> {
  const takeSpan = ({ start, end }: Span, offset: number) => ({
    start: Math.min(start + offset, end),
    end: Math.min(start + offset + maxPassageTokenCount, end),
  });
  const length = Math.max(before.end - before.start, after.end - after.start);
  for (let offset = 0; offset < length; offset += maxPassageTokenCount)
    yield { before: takeSpan(before, offset), after: takeSpan(after, offset) };
}

/** Groups `changes` into passages. Each is rendered only when its function is called. */
export function listPassages(changes: Change[], before: Version, after: Version) {
  const groups: (Change & { changes: Change[] })[] = [];
  for (const change of changes.values().flatMap(splitChange)) {
    const group = groups.at(-1);
    const isNear =
      group &&
      change.after.start - group.after.end <= 2 * contextTokenCount &&
      change.before.end - group.before.start <= maxPassageTokenCount &&
      change.after.end - group.after.start <= maxPassageTokenCount;
    if (isNear) {
      group.changes.push(change);
      [group.before.end, group.after.end] = [change.before.end, change.after.end];
    } else groups.push({ ...structuredClone(change), changes: [change] });
  }

  return groups.map((group, index) => (): Passage => {
    // The context stops at the neighboring passages, whose text differs between the versions.
    const start = Math.max(
      group.after.start - contextTokenCount,
      groups[index - 1]?.after.end ?? 0,
    );
    const end = Math.min(
      group.after.end + contextTokenCount,
      groups[index + 1]?.after.start ?? after.ids.length,
    );
    return {
      before: locateSpan(before, group.before),
      after: locateSpan(after, group.after),
      segments: createSegments(group.changes, { start, end }, before, after),
    };
  });
}

function createSegments(changes: Change[], context: Span, before: Version, after: Version) {
  const segments: Segment[] = [];
  let sameText = context.start ? '… ' : '';
  let start = context.start;
  for (const change of changes) {
    const [deleted, inserted] = [sliceText(before, change.before), sliceText(after, change.after)];
    segments.push(
      { kind: 'same', text: sameText + sliceText(after, { start, end: change.after.start }) },
      { kind: 'del', text: deleted.trimEnd() },
      { kind: 'ins', text: inserted.trimEnd() },
    );
    // Trailing whitespace stays outside the marks.
    sameText = /\s?$/.exec(inserted || deleted)?.[0] ?? '';
    start = change.after.end;
  }
  const ending = (sameText + sliceText(after, { start, end: context.end })).trimEnd();
  segments.push({ kind: 'same', text: context.end < after.ids.length ? `${ending} …` : ending });
  return segments.filter(({ text }) => text);
}

function locateSpan(version: Version, { start, end }: Span): PassageSource | null {
  const offset = version.offsets[start] ?? version.text.length;
  const section = version.sections.findLast((section) => section.offset <= offset);
  if (!section) return null;
  // A few words of context distinguish a short change from other occurrences of its words.
  const padding = end - start < 5 ? 3 : 0;
  const quote = sliceText(version, { start: Math.max(0, start - padding), end: end + padding });
  return { section: { number: section.number, label: section.label }, quote };
}
