import { markdown } from '@satchel/plugin';

export interface TextElement {
  kind: 'text';
  text: string;
}

export interface HeadingElement {
  kind: 'heading';
  text: string;
  /** The heading level, where 1 is the top level. */
  level: number;
}

export interface TableElement {
  kind: 'table';
  /** All rows have the same length. A spanning cell has its text in its first row and column. */
  rows: string[][];
  /** 0 if the table starts with data, as one that continues from the previous page may. */
  headerRowCount: number;
  /** The horizontal extent of each column's text, in points. */
  columns: { left: number; right: number }[];
}

/**
 * A text, heading or table element. Elements are plain data, so they can be passed between threads.
 */
export type PageElement = TextElement | HeadingElement | TableElement;

export const formatElements = (elements: PageElement[]) => elements.map(formatElement).join('\n\n');

function formatElement(element: PageElement) {
  switch (element.kind) {
    case 'text':
      return element.text;
    case 'heading':
      return markdown.heading(element.level, element.text);
    case 'table':
      return formatTable(element);
  }
}

/**
 * Formats a table as Markdown, which requires a header row. If `headerRowCount` is 0, an empty one
 * is emitted so that data is not parsed as the header.
 */
function formatTable({ rows, headerRowCount, columns }: TableElement) {
  const [header = [], ...body] = headerRowCount ? rows : [columns.map(() => ''), ...rows];
  return [markdown.tableHeader(header), ...body.map(markdown.tableRow)].join('\n');
}
