import { getAttachmentParts } from '../db/message-parts.ts';
import type { Omission } from '../db/omission.ts';
import type { HistoryMessage, PromptSettings } from './conversation.ts';
import { describeRenderedFile } from './describe-rendered-file.ts';
import type { FittedRequest } from './fit-request.ts';
import type { RenderedFile } from './message-files.ts';

/**
 * Lists what `entries` lack of the files that the user attached to `messages`. A message with no
 * entry is summarized. `viewer` is the label of the viewer model.
 */
export function listOmissions(
  settings: PromptSettings,
  messages: HistoryMessage[],
  entries: FittedRequest['entries'],
  viewer: string | undefined,
): Omission[] {
  const shownMessages = new Set(entries.map(({ message }) => message));
  const shownFiles = entries.flatMap(({ attached }) => attached);
  const summarised = messages
    .filter((message) => message.role === 'user' && !shownMessages.has(message))
    .flatMap(({ parts }) => getAttachmentParts(parts))
    .filter(({ id }) => !shownFiles.some(({ info }) => info.id === id));
  return [
    ...summarised.map(({ name }) => ({ kind: 'summarised' as const, name })),
    ...shownFiles.flatMap((file) => [...listFileOmissions(settings, file, viewer)]),
  ];
}

export function* listFileOmissions(
  settings: PromptSettings,
  file: RenderedFile,
  viewer: string | undefined,
): Generator<Omission, void> {
  const { model, hasTools } = settings;
  const { name, unit } = file.info;
  const { sectionsShown, sectionCount } = file;
  if (file.exceedsBudget)
    yield { kind: 'truncated', name, sectionsShown, sectionCount, unit, hasTools };
  else if (file.isCut || file.placeholderCount) yield { kind: 'unfinished', name };

  const { picturesByTool, picturesLeftOut } = describeRenderedFile(settings, file);
  if (picturesLeftOut) yield { kind: model.vision ? 'images_dropped' : 'no_vision', name };
  else if (picturesByTool && !model.vision && viewer) yield { kind: 'viewer', name, viewer };
}
