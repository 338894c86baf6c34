import type { AttachmentView, Omission } from '@satchel/server';
import type { Warning } from '../composer/state.ts';
import { SatchelError } from '../error.ts';
import { formatRanges } from './formats.ts';
import type { Labels } from './labels.ts';

export const describeError = (labels: Labels, error: unknown) =>
  error instanceof SatchelError ? labels.errors.refusal(error) : labels.common.unexpected;

/** Describes a file's length or its extraction progress. Returns undefined for an image. */
export function describeExtent({ files }: Labels, file: AttachmentView) {
  const { complete, sectionCount, sectionsRead, tokens, unit } = file;
  if (!complete && file.deferredSectionCount)
    return files.scannedPagesLeft(file.deferredSectionCount);
  if (!complete && file.isTranscribed) return files.transcribing;
  if (!complete) return sectionCount ? files.readSoFar(sectionsRead, sectionCount) : files.reading;
  if (file.entryCount) return files.entries(file.entryCount);
  if (unit === 'page' || unit === 'slide')
    return files.sections(sectionCount ?? sectionsRead, unit);
  return unit === 'picture' || !tokens ? undefined : files.tokens(tokens);
}

export function describeOmission({ warnings, omitted }: Labels, omission: Omission) {
  const { name } = omission;
  if (omission.kind === 'viewer') return warnings.viewer([name], omission.viewer);
  if (omission.kind !== 'truncated') return omitted[omission.kind](name);
  const cut = warnings.cut(name, omission.sectionsShown, omission.sectionCount, omission.unit);
  return `${cut} ${omission.hasTools ? warnings.restByTools : warnings.restUnseen}`;
}

export function describeWarning(labels: Labels, warning: Warning) {
  const { warnings, errors } = labels;
  if (warning.kind === 'earlier_file') return describeOmission(labels, warning.omission);
  if (warning.kind === 'viewer') return warnings.viewer(warning.names, warning.viewer);
  if ('names' in warning) {
    const { cannotSee, tooManyPictures, evicts } = warnings;
    const formatters = { cannot_see: cannotSee, too_many_pictures: tooManyPictures, evicts };
    return formatters[warning.kind](warning.names);
  }
  if (!('file' in warning))
    return warning.kind === 'unchecked' ? warnings.unchecked : warnings.willSummarise;
  const { name, unit, sectionCount, sectionsRead, unreadSections, failure } =
    warning.file.attachment;
  switch (warning.kind) {
    case 'cut': {
      const truncation = { ...warning, name, unit, sectionCount: sectionCount ?? sectionsRead };
      return describeOmission(labels, { ...truncation, kind: 'truncated' });
    }
    case 'skipped_entries': {
      const { count = 0, paths = [] } = warning.file.attachment.skippedEntries ?? {};
      return warnings.skippedEntries(name, paths, count - paths.length);
    }
    case 'transcribed':
      return warnings.transcribed(name, warning.model);
    case 'unread':
      return warnings.unread(name, formatRanges(unreadSections), unit);
    case 'reading_failed':
      return warnings.readingFailed(name, errors.translate(failure ?? ''));
  }
}
