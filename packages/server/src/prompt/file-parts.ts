import { sectionHeading, type PromptPart } from '@satchel/plugin';
import type { SectionRow } from '../db/schema/files.ts';
import { truncateToTokens } from '../text/tokens.ts';
import { buildFileMap } from './file-map.ts';
import type { ResolvedFile } from './resolve-file.ts';

const createNote = (text: string): PromptPart => ({ type: 'note', text });

/** The parts of `file` that fit in `budget` tokens, with a map and a note if it is truncated. */
export function buildFileParts(file: ResolvedFile, budget: number) {
  const { read, sections, tableHeader, entryTree } = file;
  const map = read.tokens > budget && !entryTree ? buildFileMap(file, budget) : undefined;
  const share = budget - (map?.tokens ?? 0);
  const whole = sections.filter(({ tokens, tokensBefore }) => tokensBefore + tokens <= share);
  const used = whole.reduce((sum, { tokens }) => sum + tokens, 0);
  // A section is split only if stopping before it would leave over 25% of `share` unused.
  const next = used < share * 0.75 ? sections[whole.length] : undefined;
  const partial = next?.text
    ? { ...next, text: truncateToTokens(next.text, share - used), image: null }
    : undefined;

  const isAll = read.state === 'done' && whole.length === read.sections;
  const hasHeadings =
    !!entryTree || read.of !== 1 || file.info.unit === 'page' || file.info.unit === 'slide';
  const parts = [
    ...(entryTree ? [createNote(entryTree.text)] : []),
    ...(tableHeader ? [createNote(tableHeader.text)] : []),
    ...file.notes.map((text) => createNote(`[${text}]`)),
    ...(map ? [createNote(map.text)] : []),
    ...[...whole, ...(partial ? [partial] : [])].flatMap((section) =>
      buildSectionParts(section, hasHeadings),
    ),
    ...(isAll ? [] : [buildTruncationPart(file, whole.length, !!partial)]),
  ];
  const placeholderCount = read.deferred?.filter((number) => number <= whole.length).length ?? 0;
  return {
    parts,
    tokens:
      (partial ? share : used) + (tableHeader?.tokens ?? 0) + ((map ?? entryTree)?.tokens ?? 0),
    sectionsShown: whole.length,
    placeholderCount,
    isCut: !isAll,
    /** Unlike `isCut`, this is false while all that has been extracted fits. */
    exceedsBudget: whole.length < read.sections,
    sectionCount: read.of ?? read.sections,
  };
}

function buildSectionParts(section: SectionRow, hasHeading: boolean): PromptPart[] {
  return [
    ...(hasHeading ? [createNote(sectionHeading(section))] : []),
    ...(section.note ? [createNote(`[${section.note}]`)] : []),
    ...(section.text ? [{ type: 'content' as const, text: section.text }] : []),
    ...(section.image ? [{ type: 'picture' as const, section: section.number }] : []),
  ];
}

function buildTruncationPart(
  { info: { unit }, read }: ResolvedFile,
  shownCount: number,
  isPartial: boolean,
): PromptPart {
  const next = shownCount + 1;
  const shownRange = [
    shownCount && `${unit}s 1–${shownCount}`,
    isPartial && `the start of ${unit} ${next}`,
  ]
    .filter(Boolean)
    .join(' and ');
  const end = read.of ? `${unit} ${read.of}` : 'the end';
  const reason = {
    done: '',
    reading: ' The file was still being read when it was sent.',
    failed: ` Nothing after ${unit} ${read.sections} could be read.`,
  }[read.state];
  return {
    type: 'cut',
    next,
    text: `[Cut here. Shown: ${shownRange || 'nothing'}. Not shown: from ${isPartial ? 'there' : `${unit} ${next}`} to ${end}.${reason}]`,
  };
}
