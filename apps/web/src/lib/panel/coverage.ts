import { t } from '#lib/language.svelte.ts';
import type { AttachmentView } from '@satchel/client';
import type { ModelPreview } from '@satchel/client/composer';

/** Describes which share of a file is in the prompt, available through tools, or omitted. */
export function describeCoverage(
  file: AttachmentView,
  shown: ModelPreview['files'][number],
  hasTools: boolean,
) {
  const formatCount = (total: number, unit = file.unit) =>
    total > 0 && t.files.sections(total, unit);
  const joinParts = (...shares: (string | false)[]) => shares.filter(Boolean).join(' · ');

  const includedCount = shown.sectionsShown - shown.placeholderCount;
  const omittedCount = (file.sectionCount ?? file.sectionsRead) - includedCount;
  const rest =
    (shown.isCut || shown.placeholderCount > 0) && (formatCount(omittedCount) || t.panel.remainder);
  const inPrompt = file.unit === 'picture' ? shown.picturesShown : includedCount;
  const shares: [label: string, share: string][] = [
    [
      t.panel.inPrompt,
      joinParts(t.files.tokens(shown.tokens), file.sectionsRead > 1 && formatCount(inPrompt)),
    ],
    [
      t.panel.leftToTools,
      joinParts(hasTools && rest, formatCount(shown.picturesByTool, 'picture')) || t.panel.nothing,
    ],
    [t.panel.leftOut, joinParts(!hasTools && rest, formatCount(shown.picturesLeftOut, 'picture'))],
  ];
  return shares.filter(([, share]) => share);
}
