import type { Token, TokenizerExtension } from 'marked';

/** A tracked change, superscript or subscript: the only HTML in the text of an extracted document. */
export interface InlineTagToken {
  type: 'inlineTag';
  raw: string;
  tag: string;
  author: string | undefined;
  tokens: Token[];
}

const element = /^<(ins|del|sup|sub)(?: author="([^"]*)")?>(.*?)<\/\1>/;

export const inlineTag: TokenizerExtension = {
  name: 'inlineTag',
  level: 'inline',
  tokenizer(source): InlineTagToken | undefined {
    const [raw, tag, author, content = ''] = element.exec(source) ?? [];
    if (!raw || !tag) return undefined;
    return { type: 'inlineTag', raw, tag, author, tokens: this.lexer.inlineTokens(content) };
  },
};
