import { markdownSections, type Section, type Transcript } from '@satchel/plugin';
import { formatTime } from './time.ts';

/** Short, so that a citation seeks close to its words. */
const sectionSeconds = 45;

type Segment = Transcript['segments'][number];

export function splitTranscript({ text, segments }: Transcript): Section[] {
  const spoken = segments.filter((segment) => segment.text.trim());
  if (spoken.length) {
    return mergeSegments(spoken).map(({ text, startSecond, endSecond }, index) => ({
      kind: 'section',
      number: index + 1,
      label: `${formatTime(startSecond)}–${formatTime(Math.ceil(endSecond))}`,
      text,
    }));
  }
  // Some models give no times.
  if (text.trim()) return [...markdownSections([{ blocks: [text.trim()] }])];
  const note = 'No speech was heard in it.';
  return [{ kind: 'section', number: 1, label: formatTime(0), text: '', note, unread: true }];
}

function mergeSegments(segments: Segment[]) {
  const merged: Segment[] = [];
  for (const segment of segments) {
    const [last, text] = [merged.at(-1), segment.text.trim()];
    if (last && segment.endSecond - last.startSecond <= sectionSeconds)
      Object.assign(last, { text: `${last.text} ${text}`, endSecond: segment.endSecond });
    else merged.push({ ...segment, text });
  }
  return merged;
}
