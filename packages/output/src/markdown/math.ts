import type { TokenizerExtension } from 'marked';

export interface MathToken {
  type: 'math';
  raw: string;
  tex: string;
  isDisplay: boolean;
}

const display = String.raw`\$\$([^]+?)\$\$|\\\[([^]+?)\\\]`;
// A single `$` must be adjacent to its formula, and not start a price or a shell variable. A formula
// cannot contain a backtick, so that it does not extend into a code span.
const inline = String.raw`\\\((.+?)\\\)|\$([^\s$](?:[^$\n\x60]*[^\s$\\\x60])?)\$(?![\dA-Z_{(])`;
export const inlineMathPattern = `${display}|${inline}`;

/** Text between two currency signs or variables: words with no TeX, or a dangling operator. */
const isProse = (text: string) =>
  /[/:,;=]$|[^^_][-+]$/.test(text) ||
  (!/[\\^_={}<>+]/.test(text) && /^\d.*(?:\s\p{L}{2,}\s|\p{Lo})/u.test(text));

const createMathExtension = (
  level: 'block' | 'inline',
  start: RegExp,
  pattern: RegExp,
): TokenizerExtension => ({
  name: 'math',
  level,
  start: (source) => start.exec(source)?.index,
  tokenizer(source, previousTokens): MathToken | undefined {
    const [raw, dollars, brackets, parentheses, dollar] = pattern.exec(source) ?? [];
    const tex = dollars ?? brackets ?? parentheses ?? dollar;
    // Brackets are also escaped to keep them out of a link: "\[1\]" and "\[sic\]" are no formulas.
    if (!raw || !tex || /^[\p{L}\d][\p{L}\d ,.:]*$/u.test(brackets ?? '')) return undefined;
    // A `$` after a letter or a digit is a currency sign, as in "US$5" and "5$".
    const isCurrency = /[A-Za-z\d]/.test(previousTokens.at(-1)?.raw.at(-1) ?? '');
    if (dollar && (isCurrency || isProse(dollar))) return undefined;
    if (dollars && /^ [\p{L} ,]{2,} $/u.test(dollars)) return undefined;
    return { type: 'math', raw, tex, isDisplay: !!(dollars ?? brackets) };
  },
});

export const mathExtensions = [
  createMathExtension(
    'block',
    /\n(\$\$|\\\[)\s*\n/,
    /^ {0,3}(?:\$\$((?:(?!\$\$)[^])+)\$\$|\\\[((?:(?!\\\])[^])+)\\\]) *(?:\n|$)/,
  ),
  createMathExtension('inline', /\$|\\[([]/, new RegExp(`^(?:${inlineMathPattern})`)),
];
