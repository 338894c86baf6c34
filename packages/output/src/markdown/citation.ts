import { parseCitation, type CitationLink } from '@satchel/quotes/citations';
import type { Token, TokenizerExtension } from 'marked';

export interface CitationToken extends CitationLink {
  type: 'citation';
  tokens: Token[];
}

export const citation: TokenizerExtension = {
  name: 'citation',
  level: 'inline',
  tokenizer(source): CitationToken | undefined {
    const link = parseCitation(source);
    return link && { type: 'citation', ...link, tokens: this.lexer.inlineTokens(link.label) };
  },
};
