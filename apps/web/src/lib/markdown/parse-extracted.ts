import { inlineTag, narrowTokens } from '@satchel/output/markdown';
import { Marked, type TokenizerExtension } from 'marked';

const strongSpan = /^\*\*(?![\s*])([^*\n]*[^\s*])\*\*/;
const struckSpan = /^~~(?=\S)(.*?\S)~~/;
/** The character before a single asterisk that opens emphasis. After any other, it multiplies. */
const emphasisBoundary = /^[\s"'\p{Ps}\p{Pi}\p{Pd}]?$/u;

/** Keeps `&amp;` and other character references from being decoded. */
const literalAmpersand: TokenizerExtension = {
  name: 'literalAmpersand',
  level: 'inline',
  start: (source) => /&#?\w{1,32};/.exec(source)?.index,
  tokenizer: (source) =>
    source.startsWith('&') ? { type: 'escape', raw: '&', text: '&' } : undefined,
};

const disabledRule = () => undefined;

// In a tokenizer override, `undefined` is no match and `false` selects the default rule.
const marked = new Marked({
  breaks: true,
  extensions: [inlineTag, literalAmpersand],
  tokenizer: {
    code: disabledRule,
    def: disabledRule,
    escape: disabledRule,
    html: disabledRule,
    lheading: disabledRule,
    br: (source) => (source.startsWith('\\') ? undefined : false),

    // Formatting can change in mid-word, so CommonMark's flanking rules do not apply to `**` and `~~`.
    emStrong(source, _maskedSource, previousCharacter = '') {
      const [raw, text] = strongSpan.exec(source) ?? [];
      if (raw && text) return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
      return source.startsWith('*') && emphasisBoundary.test(previousCharacter) ? false : undefined;
    },
    del(source) {
      const [raw, text] = struckSpan.exec(source) ?? [];
      if (!raw || !text) return undefined;
      return { type: 'del', raw, text, tokens: this.lexer.inlineTokens(text) };
    },
  },
});

/**
 * Parses the Markdown that plugins extract from documents. Its text is not escaped, so only the
 * syntax that they write is markup: `$B$4`, `2*3*4`, `3~4` and `C:\_a` stay as they are.
 */
export const parseExtracted = (text: string) => narrowTokens(marked.lexer(text));
