import { Marked, type MarkedToken, type Token, type TokenizerExtension } from 'marked';
import { citation, type CitationToken } from './citation.ts';
import { definition, footnoteMark } from './definitions.ts';
import { inlineTag, type InlineTagToken } from './inline-tags.ts';
import { mathExtensions, type MathToken } from './math.ts';
import { tokenizeTable } from './table-rows.ts';

export { inlineTag };

export type MarkdownToken = MarkedToken | MathToken | InlineTagToken | CitationToken;

/** Keeps the delimiters of "2*3*4", "2**3", "3~4" and "__init__", which CommonMark would consume. */
const literalDelimiter: TokenizerExtension = {
  name: 'literalDelimiter',
  level: 'inline',
  tokenizer(source, previousTokens) {
    const previousCharacter = previousTokens.at(-1)?.raw.at(-1) ?? ' ';
    const pattern = /(?<=[\w)])\*(?!\*)|(?<=\d)\*\*(?=\d)|~(?!~)|__[a-z]+__/y;
    pattern.lastIndex = 1;
    const [raw] = pattern.exec(previousCharacter + source.slice(0, 40)) ?? [];
    return raw ? { type: 'escape', raw, text: raw } : undefined;
  },
};

const marked = new Marked({
  breaks: true,
  tokenizer: {
    table: tokenizeTable,
    // Replaced by `definition`.
    def: () => undefined,
    // A line of "=" inside a formula is not a setext heading. `false` selects the default tokenizer.
    lheading: (source) => (/^(.+\n)*?(\$\$|\\\[)\n/.test(source) ? undefined : false),
  },
  extensions: [citation, footnoteMark, definition, inlineTag, literalDelimiter, ...mathExtensions],
});

/** Excludes the generic token type, which Marked reserves for unknown extensions. */
export const narrowTokens = (tokens: Token[] = []) => tokens as MarkdownToken[];

export const parseMarkdown = (text: string) => narrowTokens(marked.lexer(text));
