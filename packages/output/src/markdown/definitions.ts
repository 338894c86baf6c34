import type { TokenizerExtension, Tokens } from 'marked';
import type { InlineTagToken } from './inline-tags.ts';

const footnoteDefinition = /^ {0,3}(\[\^[^\s\]]+\]):(.*(?:\n+(?: {2,}|\t)\S.*)*)(?:\n|$)/;
const linkDefinition = /^ {0,3}\[([^\]\n]+)\]: *<?(https?:[^\s>]+)>?(.*)(?:\n|$)/;

/** Shows `[^1]` as a superscript. */
export const footnoteMark: TokenizerExtension = {
  name: 'footnoteMark',
  level: 'inline',
  tokenizer(source): InlineTagToken | undefined {
    const [raw, label] = /^\[\^([^\s\]]+)\](?!\()/.exec(source) ?? [];
    if (!raw) return undefined;
    const tokens = [{ type: 'text', raw, text: `[${label}]` }];
    return { type: 'inlineTag', raw, tag: 'sup', author: undefined, tokens };
  },
};

/** Shows a footnote or a link definition as a paragraph. CommonMark would hide both. */
export const definition: TokenizerExtension = {
  name: 'definition',
  level: 'block',
  start: (source) => /\n {0,3}\[\^[^\s\]]+\]:/.exec(source)?.index,
  tokenizer(source) {
    const createParagraph = (raw: string, text: string): Tokens.Paragraph => ({
      type: 'paragraph',
      raw,
      text,
      tokens: this.lexer.inline(text),
    });
    const [raw, mark, body = ''] = footnoteDefinition.exec(source) ?? [];
    if (raw) return createParagraph(raw, `${mark} ${body.trim().replace(/\n\s+/g, '\n')}`);

    const [line, label = '', href = '', rest] = linkDefinition.exec(source) ?? [];
    if (!line) return undefined;
    this.lexer.tokens.links[label.toLowerCase()] ??= { href, title: undefined };
    return createParagraph(line, `\\[${label}]: ${href}${rest}`);
  },
};
