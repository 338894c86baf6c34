import { sectionChars, splitLines, type Section } from '@satchel/plugin';
import { findHeaderIndex, maxTitleRows } from '@satchel/plugin/document';
import { isHeader } from '@satchel/plugin/tables';
import { visitRows } from './delimited-rows.ts';

/** Splits a CSV or TSV file between rows. Each later section starts with the header. */
export function readDelimitedText(source: string) {
  const text = source.replace(/\r\n?/g, '\n');
  const leadingRows: string[][] = [];
  const rowEnds: number[] = [];
  visitRows(text, (cells, endOffset) => {
    if (rowEnds.push(endOffset) <= maxTitleRows) leadingRows.push(cells);
  });

  const headerIndex = findHeaderIndex(leadingRows);
  const hasHeader = isHeader(leadingRows[headerIndex] ?? []);
  const rowCount = rowEnds.length - (hasHeader ? headerIndex + 1 : 0);
  const headerEnd = rowEnds[headerIndex] ?? 0;
  // Skipped empty rows lie between the previous row and the header.
  const header = text
    .slice(rowEnds[headerIndex - 1], headerEnd)
    .replace(/^(?:[\s,;|]*\n|"?sep=."?\n)+/i, '');
  const repeatedHeader = hasHeader && header.length < sectionChars * 4 ? header : '';

  const rows = `${rowCount.toLocaleString('en')} ${rowCount === 1 ? 'row' : 'rows'}`;
  return {
    repeatedHeader,
    note: hasHeader ? `It has ${rows} below its header.` : `It has ${rows}, and no header.`,
    sections: createSections(text, rowEnds.slice(headerIndex + 1), repeatedHeader),
  };
}

function* createSections(
  text: string,
  rowEnds: number[],
  header: string,
): Generator<Section, void> {
  let number = 0;
  let line = 1;
  let start = 0;
  for (const [index, rowEnd] of [...rowEnds.slice(0, -1), text.length].entries()) {
    const nextRowEnd = rowEnds[index + 1];
    if (nextRowEnd !== undefined && nextRowEnd - start <= sectionChars) continue;

    // Only a row that is far longer than a section is split.
    const chunk = text.slice(start, rowEnd);
    for (const run of splitLines(chunk, sectionChars * 4)) {
      const label = `Lines ${line + run.firstLine - 1}–${line + run.lastLine - 1}`;
      yield {
        kind: 'section',
        number: ++number,
        label,
        text: (number > 1 ? header : '') + run.text,
      };
    }
    line += chunk.split('\n').length - 1;
    start = rowEnd;
  }
}
