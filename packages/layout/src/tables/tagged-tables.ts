import { containsCenter, getBoundingBox, getCenterY, type Box } from '../box.ts';
import { listPairs } from '../collections.ts';
import {
  createLine,
  getLineText,
  groupIntoLines,
  joinLines,
  type Line,
  type Phrase,
} from '../lines.ts';
import type { Word } from '../word.ts';
import { countHeaderLines, startsInFirstColumn } from './header-extent.ts';
import { findColumns, assignPhrasesToColumns } from './table-columns.ts';
import { createTable, type Table } from './table.ts';
import { attachSymbols } from './text-rows.ts';

/**
 * Builds the tables of the structure tree whose tags agree with the page. Tags define the rows and
 * cells. Positions define the columns, since producers omit empty cells and column spans.
 */
export function buildTaggedTables(words: Word[]): Table[] {
  const taggedWords = words.filter(({ tag }) => tag?.tableCell);
  return groupByTag(taggedWords, 'tableId').flatMap((tableWords) => {
    const taggedRows = groupByTag(tableWords, 'rowId').map((rowWords) => {
      const cells = groupByTag(rowWords, 'cellId').map(createCellPhrase);
      return attachSymbols(createLine(cells.sort((a, b) => a.box.left - b.box.left)));
    });
    const box = getBoundingBox(taggedRows);
    const enclosedWords = words.filter((word) => containsCenter(box, word.box));
    if (enclosedWords.length > tableWords.length || !isTopToBottom(taggedRows)) return [];

    const rows = trimTitle(taggedRows, box);

    const headerRowCount = countHeaderLines(rows, []);
    const columns = findColumns(rows.slice(0, headerRowCount), rows.slice(headerRowCount));
    const placedRows = rows.map(({ phrases }) => assignPhrasesToColumns(phrases, columns));
    const hasCollision = placedRows.some((row) =>
      listPairs(row).some(([a, b]) => a.firstColumn === b.firstColumn),
    );
    return hasCollision ? [] : createTable(placedRows, headerRowCount);
  });
}

/** Groups the words of tables in the order of the structure tree. */
function groupByTag(words: Word[], key: 'tableId' | 'rowId' | 'cellId') {
  const groups = Map.groupBy(words, ({ tag }) => tag?.tableCell?.[key] ?? -1);
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

const createCellPhrase = (words: Word[]): Phrase => ({
  text: joinLines(groupIntoLines(words).map(getLineText)).replaceAll('\n', ' '),
  box: getBoundingBox(words),
  words,
});

/**
 * Removes title rows, which spreadsheets tag as table rows. A title ends with a left-aligned
 * single-cell row.
 */
function trimTitle(rows: Line[], tableBox: Box) {
  const loneRows = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex(({ phrases }) => phrases.length > 1),
    ),
  );
  return rows.slice(loneRows.findLastIndex((row) => startsInFirstColumn(row, tableBox)) + 1);
}

const isTopToBottom = (rows: Line[]) =>
  listPairs(rows).every(([upper, lower]) => getCenterY(lower.box) < upper.box.top);
