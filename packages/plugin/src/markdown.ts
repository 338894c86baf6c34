/** Helpers that format Markdown for a model. Text is escaped only where it would break a table. */

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

export const heading = (level: number, text: string) =>
  `${'#'.repeat(Math.min(level, 6))} ${oneLine(text)}`;

export const quote = (text: string) => text.replace(/^/gm, '> ');

export const listItem = (marker: string, text: string) =>
  `${marker} ${text.replaceAll('\n', `\n${' '.repeat(marker.length + 1)}`)}`;

export function code(text: string, language = '') {
  let fence = '```';
  while (text.includes(fence)) fence += fence;
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

const tableCell = (text: string) =>
  text
    .trim()
    .replaceAll('|', '\\|')
    .replace(/[\r\n]+/g, '<br>');

export const tableRow = (cells: readonly string[]) => `| ${cells.map(tableCell).join(' | ')} |`;

export const tableHeader = (cells: readonly string[]) =>
  `${tableRow(cells)}\n|${' --- |'.repeat(cells.length)}`;

/** Formats `rows` as a Markdown table with the first row as the header. Empty rows are omitted. */
export function table(rows: readonly (readonly string[])[]) {
  const [first, ...body] = rows.filter((row) => row.some((cell) => cell.trim()));
  if (!first) return '';
  const length = body.reduce((max, row) => Math.max(max, row.length), first.length);
  const header = Array.from({ length }, (_, column) => first[column] ?? '');
  return [tableHeader(header), ...body.map(tableRow)].join('\n');
}

/**
 * Formats a placeholder for content that text cannot represent, such as `[Chart left out: Sales]`.
 */
export const leftOut = (what: string, description = '') =>
  description.trim() ? `[${what} left out: ${oneLine(description)}]` : `[${what} left out]`;

/** Formats a placeholder for the comment `text`, to be inserted after the commented text. */
export function comment(text: string, author = '', subject = '') {
  const attribution = (author && ` by ${author}`) + (subject && ` on “${subject}”`);
  return `[${oneLine(`Comment${attribution}: ${text}`)}]`;
}

export const checkBox = (isChecked: boolean) => (isChecked ? '☒' : '☐');

function createScriptFormatter(tag: string, plainChars: string, scriptChars: string) {
  const scriptByChar = new Map(Array.from(plainChars, (char, index) => [char, scriptChars[index]]));
  return (text: string) => {
    const chars = Array.from(text, (char) => (/[\s,]/.test(char) ? char : scriptByChar.get(char)));
    return chars.includes(undefined) ? `<${tag}>${text}</${tag}>` : chars.join('');
  };
}

const formatSuperscript = createScriptFormatter('sup', '0123456789+-−–=()n', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ');

/**
 * Formats `text` as Unicode superscripts where they exist, or else with `<sup>`. Ordinal suffixes
 * and signs are unchanged.
 */
export const superscript = (text: string) =>
  /^\s*(st|nd|rd|th|[®™©°*†‡]+|\[.*\])\s*$/.test(text) ? text : formatSuperscript(text);

/** Unicode subscripts where they exist, or else `<sub>`. */
export const subscript = createScriptFormatter('sub', '0123456789+-−–=()', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎');
