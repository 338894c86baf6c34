import type { ModelTraits } from '@satchel/plugin';
import type { AttachmentPart } from '../db/message-parts.ts';
import { placeholderSection } from '../db/placeholder-section.ts';
import type { SectionRow } from '../db/schema/files.ts';
import { countTokens } from '../text/tokens.ts';
import type { PromptFile } from './conversation.ts';

export type ResolvedFile = ReturnType<typeof resolveFile>;

const recognizedTextNote =
  'This model cannot see the picture. The text below was read from it by OCR, and may have errors.';

/** For such a model, the prompt has the text that a plugin recognizes in an image. */
export const isBlindToImages = ({ vision, tools, hasViewer }: ModelTraits) =>
  !vision && !(tools && hasViewer);

/** The progress that applies: the part's snapshot, unless the file has since been read again. */
export const getProgress = (
  file: Pick<PromptFile, 'extractionId' | 'read'>,
  part: AttachmentPart,
) => (part.extractionId === file.extractionId ? part.read : file.read);

/** The sections of `file` as they were when `part` was sent, each with its token offset. */
export function resolveFile(
  file: PromptFile,
  part: AttachmentPart,
  model: ModelTraits,
  tableHeader?: { text: string; tokens: number },
  entryTree?: { text: string; tokens: number },
) {
  const read = { ...getProgress(file, part) };
  const deferred = new Set(read.deferred);

  function resolveSection(section: SectionRow): SectionRow {
    const { number, recognizedText: text } = section;
    if (deferred.has(number)) return { ...section, ...placeholderSection };
    if (!text || !isBlindToImages(model)) return section;
    const extraTokens = countTokens(recognizedTextNote + text);
    read.tokens += extraTokens;
    const note = [section.note, recognizedTextNote].filter(Boolean).join(' ');
    return { ...section, text, note, tokens: section.tokens + extraTokens };
  }

  let tokenCount = 0;
  const sections = file.sections
    .filter(({ number }) => number <= read.sections)
    .map(resolveSection)
    .map((section) => ({
      ...section,
      tokensBefore: (tokenCount += section.tokens) - section.tokens,
    }));
  const outline = (file.outline ?? file.sections).filter(
    ({ number, headingPath }) =>
      headingPath.length && number <= read.sections && !deferred.has(number),
  );
  const { info, notes } = file;
  return { info, notes, tableHeader, entryTree, whole: part.whole, read, sections, outline };
}
