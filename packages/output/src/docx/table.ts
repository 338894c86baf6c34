import { Paragraph, Table, TableCell, TableRow } from 'docx';
import type { Tokens } from 'marked';
import { flattenInline } from '../markdown/runs.ts';
import { convertRun } from './inline.ts';
import { textWidth } from './styles.ts';

export function convertTable({ header, rows }: Tokens.Table) {
  // Columns share the page's width in proportion to their longest cell, within bounds.
  const weights = header.map(({ text }, index) => {
    const lengths = rows.map((cells) => cells[index]?.text.length ?? 0);
    const maxLength = lengths.reduce((a, b) => Math.max(a, b), text.length);
    return Math.min(maxLength, 40) + 4;
  });
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  return new Table({
    width: { size: textWidth, type: 'dxa' },
    columnWidths: weights.map((weight) => Math.floor((textWidth * weight) / totalWeight)),
    margins: { left: 100, right: 100 },
    rows: [
      new TableRow({ tableHeader: true, children: header.map(convertCell) }),
      ...rows.map((cells) => new TableRow({ children: cells.map(convertCell) })),
    ],
  });
}

function convertCell({ tokens, header: isHeader, align }: Tokens.TableCell) {
  const children = flattenInline(tokens, { tags: isHeader ? ['strong'] : [] }).flatMap(convertRun);
  return new TableCell({
    shading: isHeader ? { type: 'clear', fill: 'F2F2F2' } : undefined,
    children: [new Paragraph({ style: 'TableText', alignment: align ?? undefined, children })],
  });
}
