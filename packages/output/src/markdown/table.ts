import type { Tokens } from 'marked';
import type { Table } from '../table.ts';
import { flattenInline } from './runs.ts';

/** Converts a Markdown table to the text that its cells display. */
export const convertMarkdownTable = ({ header, rows }: Tokens.Table): Table => ({
  columns: header.map(getCellText),
  rows: rows.map((cells) => cells.map(getCellText)),
});

// Without its caret, the exponent in 10<sup>3</sup> would read as 103.
const getCellText = ({ tokens }: Tokens.TableCell) =>
  flattenInline(tokens)
    .map(({ text, tags }) => (tags.includes('sup') ? `^${text}` : text))
    .join('');
