import type { ComposerState, DraftFile } from '@satchel/client/composer';
import { describeExtent, describeWarning, english as labels } from '@satchel/client/labels';
import { sanitizeLine } from '../output.ts';
import { accent, danger, dim, warning } from './theme.ts';

const waitMessages = {
  reply: `${labels.composer.waitingForReply} Esc calls it off.`,
  uploads: `${labels.composer.waitingForUploads} Esc calls it off.`,
  reading: `${labels.composer.waitingForReading} Enter sends it now.`,
  server: 'Sending…',
};

/** Renders the lines above the editor: pending files, warnings, send status and error. */
export const renderDraft = ({ files, warnings, waitingFor, error }: ComposerState) => [
  ...files.map((file) => `${accent(`+ ${sanitizeLine(file.name)}`)} ${formatStatus(file)}`),
  ...warnings.map((entry) => warning(sanitizeLine(describeWarning(labels, entry)))),
  ...(waitingFor ? [dim(waitMessages[waitingFor])] : []),
  ...(error ? [danger(sanitizeLine(error.message))] : []),
];

function formatStatus(file: DraftFile) {
  switch (file.status) {
    case 'queued':
      return dim(labels.files.queued);
    case 'uploading':
      return dim(
        file.progress < 1
          ? labels.files.uploading(Math.floor(file.progress * 100))
          : labels.files.reading,
      );
    case 'ready':
      return dim(
        [labels.files.size(file.size), describeExtent(labels, file.attachment)]
          .filter(Boolean)
          .join(' · '),
      );
    case 'failed':
      return danger(sanitizeLine(file.error.message.replace(`“${file.name}”: `, '')));
    case 'expired':
      return danger(
        file.attachment.state === 'deleted' ? labels.library.deleted : labels.files.expired,
      );
  }
}
