import { openPicker } from '#lib/ui/open-picker.ts';
import type { AttachmentSettings } from '@satchel/client/composer';

/** Text files can have any extension, so the picker is filtered only if text is not accepted. */
function buildAcceptAttribute({ types }: AttachmentSettings) {
  const accepted = types.filter((type) => type.accepted);
  if (accepted.some(({ mediaType }) => ['text/plain', '*/*'].includes(mediaType))) return '';
  return accepted
    .flatMap(({ mediaType, extensions }) => [mediaType, ...extensions.map((name) => `.${name}`)])
    .join();
}

export const pickFiles = (settings: AttachmentSettings) =>
  openPicker({ accept: buildAcceptAttribute(settings), multiple: true });
