import { markdown } from '@satchel/plugin';

/** `&` starts a code for a position, font, size, color or field. */
const formatCode = /&(?:"[^"]*"|K[\dA-F+-]{6}|\d+|[A-Z&])/gi;

/** A sheet's page headers and footers as one line, unless they only number the pages. */
export function formatPageMargins(definitions: string[]) {
  const lines = definitions.map((text) =>
    markdown.oneLine(text.replace(formatCode, (code) => (code === '&&' ? '&' : ' '))),
  );
  const text = [...new Set(lines)].filter((line) => !/^(page|of|[\s/-])*$/i.test(line)).join(' | ');
  return text ? [`Page header and footer: ${text}`] : [];
}
