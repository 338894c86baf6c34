import { definePlugin } from '@satchel/plugin';
import { isAudioMp4, isAudioWebm } from './sniff.ts';
import { splitTranscript } from './transcript-sections.ts';

const audioTypes = [
  { mediaType: 'audio/mpeg', label: 'MP3', extensions: ['mp3'] },
  { mediaType: 'audio/mp4', label: 'M4A', extensions: ['m4a'], sniff: isAudioMp4 },
  { mediaType: 'audio/wav', label: 'WAV', extensions: ['wav'] },
  { mediaType: 'audio/ogg', label: 'OGG', extensions: ['ogg', 'oga', 'opus'] },
  {
    mediaType: 'audio/webm',
    label: 'WebM audio',
    extensions: ['webm', 'weba'],
    sniff: isAudioWebm,
  },
];

/** Turns the transcript that the host fetches for a recording into sections labelled by time. */
export const audioPlugin = () =>
  definePlugin({
    accepts: audioTypes.map((type) => ({ ...type, inline: true, needsTranscript: true })),

    async *process(_file, { transcript }) {
      const note = 'This is an automatic transcript of a recording, and may have misheard words.';
      yield { kind: 'summary', unit: 'section', notes: [note] };
      if (transcript) yield* splitTranscript(transcript);
    },
  });
