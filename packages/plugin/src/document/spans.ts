import { subscript, superscript } from '../markdown.ts';

export interface SpanFormat {
  /** The author of a tracked insertion, or an empty string if there is no name. */
  insertedBy?: string;
  /** The author of a tracked deletion, or an empty string if there is no name. */
  deletedBy?: string;
  isHidden?: boolean;
  link?: string;
  isStruck?: boolean;
  isBold?: boolean;
  isItalic?: boolean;
  script?: 'super' | 'sub' | 'baseline';
}

/** A run of text in one format. */
export interface Span {
  text: string;
  format: SpanFormat;
}

type Wrap = (text: string, format: SpanFormat) => string;

/**
 * Wraps each line of `text`, since Markdown delimiters must be adjacent to their text and cannot
 * span a line break.
 */
const wrapLines = (text: string, open: string, close = open) =>
  text.replace(/\S(?:.*\S)?/g, (core) => open + core + close);

function wrapRevision(tag: string, text: string, author = '') {
  const attribute = author && ` author="${author.replace(/["<>|\n]/g, ' ')}"`;
  return text.replace(/.+/g, (line) => `<${tag}${attribute}>${line}</${tag}>`);
}

/** The markup layers, ordered from outermost to innermost. */
const layers: [keyof SpanFormat, Wrap][] = [
  ['insertedBy', (text, { insertedBy }) => wrapRevision('ins', text, insertedBy)],
  ['deletedBy', (text, { deletedBy }) => wrapRevision('del', text, deletedBy)],
  ['isHidden', (text) => wrapLines(text, '[Hidden text: ', ']')],
  ['link', (text, { link }) => (text.trim() === link ? text : wrapLines(text, '[', `](${link})`))],
  ['isStruck', (text) => wrapLines(text, '~~')],
  ['isBold', (text) => wrapLines(text, '**')],
  ['isItalic', (text) => wrapLines(text, '*')],
  ['script', (text, { script }) => (script === 'super' ? superscript : subscript)(text)],
];

function getLayerValue({ format }: Span, key: keyof SpanFormat) {
  const value = format[key];
  return value === false || (key === 'script' && value === 'baseline') ? undefined : value;
}

/**
 * Formats `spans` as inline Markdown. Editors split words into arbitrary runs, so adjacent spans
 * share their delimiters.
 */
export const formatSpans = (spans: readonly Span[]) =>
  formatLayer(
    spans.filter(({ text }) => text),
    0,
  );

function formatLayer(spans: readonly Span[], depth: number): string {
  const layer = layers[depth];
  if (!layer) return spans.map(({ text }) => text).join('');

  const [key, wrap] = layer;
  let result = '';
  let start = 0;
  for (const [index, span] of spans.entries()) {
    const [value, next] = [getLayerValue(span, key), spans[index + 1]];
    if (next && getLayerValue(next, key) === value) continue;
    const text = formatLayer(spans.slice(start, index + 1), depth + 1);
    result += value === undefined ? text : wrap(text, span.format);
    start = index + 1;
  }
  return result;
}
