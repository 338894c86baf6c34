import type { Section } from './reading.ts';

/** About 1,000 tokens of English, which balances context against citation precision. */
export const sectionChars = 4000;

/**
 * Splits `text`, with any line endings, into sections labelled by line range. Their concatenation
 * is the text.
 */
export function* lineSections(text: string): Generator<Section> {
  let number = 0;
  let isMidLine = false;
  for (const run of splitLines(text.replace(/\r\n?/g, '\n'))) {
    const { firstLine, lastLine } = run;
    const lines = firstLine === lastLine ? `Line ${firstLine}` : `Lines ${firstLine}–${lastLine}`;
    const label = isMidLine ? `${lines} (continued)` : lines;
    yield { kind: 'section', number: ++number, label, text: run.text };
    isMidLine = !run.text.endsWith('\n');
  }
}

/**
 * Lazily splits `text`, which has `\n` line endings, into runs of whole lines of at most
 * `maxChars`. A longer line is split at a space if possible. The concatenated runs equal `text`.
 */
export function* splitLines(text: string, maxChars = sectionChars) {
  let firstLine = 1;
  for (let start = 0; start < text.length;) {
    const run = readRun(text, start, maxChars);
    const breakCount = run.split('\n').length - 1;
    yield { text: run, firstLine, lastLine: firstLine + breakCount - Number(run.endsWith('\n')) };
    firstLine += breakCount;
    start += run.length;
  }
}

function readRun(text: string, start: number, maxChars: number) {
  const window = text.slice(start, start + maxChars);
  if (start + maxChars >= text.length) return window;
  const end = window.lastIndexOf('\n') + 1 || window.lastIndexOf(' ') + 1;
  return end ? window.slice(0, end) : window.replace(/[\ud800-\udbff]$/, '');
}
