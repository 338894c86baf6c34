import { definePlugin, type AcceptedType } from '@satchel/plugin';
import { declines } from './declines.ts';

const wildcardTypes: AcceptedType[] = [
  { mediaType: 'audio/*', label: 'Audio', extensions: [], inline: true },
  { mediaType: 'video/*', label: 'Video', extensions: [], inline: true },
  { mediaType: '*/*', label: 'Any other file', extensions: [] },
];

/** Stores files that no other plugin accepts. While disabled, it declines them with advice. */
export const anyFilePlugin = ({ enabled }: { enabled: boolean }) =>
  definePlugin({
    accepts: enabled ? wildcardTypes : [],
    declines,

    ...(enabled && {
      instructions:
        'Of some attachments you are given only the name, type and size. Never guess at what they hold.',
    }),

    async *process() {
      const note =
        'It is kept as it is. Models get its name, type and size, and cannot read its content.';
      yield { kind: 'summary', unit: 'section', sectionCount: 0, notes: [note] };
    },
  });
