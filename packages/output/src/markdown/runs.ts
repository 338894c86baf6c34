import { decodeHTMLStrict } from 'entities/decode';
import type { Token } from 'marked';
import { narrowTokens } from './parse.ts';

export interface RunStyle {
  /** The enclosing inline elements, by their HTML names. */
  tags: string[];
  href?: string;
}

export interface Run extends RunStyle {
  text: string;
}

/** Flattens inline tokens into runs of uniformly styled text. A formula keeps its TeX source. */
export function flattenInline(tokens: Token[] | undefined, style: RunStyle = { tags: [] }): Run[] {
  const addTag = (tag: string) => ({ ...style, tags: [...style.tags, tag] });
  return narrowTokens(tokens).flatMap((token): Run | Run[] => {
    if (token.type === 'strong' || token.type === 'em' || token.type === 'del')
      return flattenInline(token.tokens, addTag(token.type));
    if (token.type === 'inlineTag') return flattenInline(token.tokens, addTag(token.tag));
    if (token.type === 'link' || token.type === 'image')
      return flattenInline(token.tokens, { ...style, href: token.href });
    // A document has no tooltip, so the quotation follows the label.
    if (token.type === 'citation')
      return [
        ...flattenInline(token.tokens, style),
        ...(token.quote ? [{ ...style, text: ` (“${token.quote}”)` }] : []),
      ];
    if (token.type === 'codespan') return { ...addTag('code'), text: token.text };
    if (token.type === 'math') return { ...addTag('code'), text: token.tex.trim() };
    if (token.type === 'checkbox') return { ...style, text: token.checked ? '☑ ' : '☐ ' };
    if (token.type === 'escape') return { ...style, text: token.text };
    if (token.type === 'br' || /^<br ?\/?>$/i.test(token.raw)) return { ...style, text: '\n' };
    if (token.type !== 'text') return { ...style, text: token.raw.trimEnd() };
    return token.tokens
      ? flattenInline(token.tokens, style)
      : { ...style, text: decodeHTMLStrict(token.text) };
  });
}
