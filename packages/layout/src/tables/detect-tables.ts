import { containsCenter, getArea, getWidth, intersects, type Box } from '../box.ts';
import { getMatchRatio, listPairs } from '../collections.ts';
import { createLine } from '../lines.ts';
import type { Span, Word } from '../word.ts';
import { buildAlignedTable, findTableCandidates } from './aligned-tables.ts';
import { isAlignedTable, isDataTable } from './classify.ts';
import { splitIntoFlows } from './flows.ts';
import { findGrids } from './grid.ts';
import { isBoldLine } from './header-extent.ts';
import { hasPageLeaders } from './non-tables.ts';
import { buildRuledTable } from './ruled-tables.ts';
import { createRules, findRuleBetween, type Rule } from './rules.ts';
import type { Table } from './table.ts';
import { buildTaggedTables } from './tagged-tables.ts';
import { attachSymbols, groupIntoRows, mayContainCells, splitIntoPhrases } from './text-rows.ts';

/** The page graphics that table detection uses. */
export interface TableHints {
  /** Horizontal and vertical lines. */
  rules?: Box[];
  /** Filled rectangles, such as the stripes behind rows. */
  shading?: Box[];
  /** Charts and drawings, whose labels are aligned but are not tables. */
  figures?: Box[];
}

/**
 * Detects tables by tags, then by rules, then by alignment. Each method receives only the
 * unassigned `words`, so no word is in two tables.
 */
export function detectTables(words: Word[], hints: TableHints, fields: Span[] = []): Table[] {
  const { shading = [], figures = [] } = hints;
  const rules = createRules(hints.rules ?? []);
  if (!rules.vertical.length && !mayContainCells(words)) return [];
  const tables: Table[] = [];
  const usedWords = new Set<Word>();
  function addTable(table: Table) {
    // Skips a table that intersects `fields`, whose values are emitted next to their labels.
    if (fields.some(({ box }) => intersects(box, table.box))) return;
    if (figures.some((figure) => surroundsFigure(table, figure))) return;
    tables.push(table);
    for (const word of table.words) usedWords.add(word);
  }

  buildTaggedTables(words).filter(isDataTable).forEach(addTable);

  const phrases = splitIntoPhrases(
    tables.length ? words.filter((word) => !usedWords.has(word)) : words,
    rules.vertical,
  ).filter(({ box }) => !figures.some((figure) => containsCenter(figure, box)));
  const listUnusedPhrases = () =>
    phrases.filter(({ words: [word] }) => word && !usedWords.has(word));

  for (const grid of findGrids(rules)) {
    const table = buildRuledTable(grid, listUnusedPhrases());
    if (table && isDataTable(table)) addTable(table);
  }

  let rowEdges: Rule[] | undefined;
  for (const flow of splitIntoFlows(listUnusedPhrases())) {
    const flowLines = groupIntoRows(flow).map(attachSymbols);
    for (const lines of findTableCandidates(flowLines, rules.horizontal)) {
      if (hasPageLeaders(lines)) continue;
      rowEdges ??= createRules(shading.flatMap(listHorizontalEdges)).horizontal;
      const table = buildAlignedTable(lines, rules, rowEdges);
      const evidence = {
        hasHeaderStyle: hasHeaderStyle(table, [...rules.horizontal, ...rowEdges]),
        isWrittenByRow: isWrittenByRow(table, words),
      };
      if (isAlignedTable(table, evidence)) addTable(table);
    }
  }
  return tables;
}

/** Whether the table's `box` surrounds `figure`, as axis labels and legends surround a chart. */
const surroundsFigure = ({ box }: Table, figure: Box) =>
  containsCenter(box, figure) && getArea(figure) > 0.2 * getArea(box);

const listHorizontalEdges = (box: Box) => [
  { ...box, bottom: box.top },
  { ...box, top: box.bottom },
];

/** Whether a bold font or a rule distinguishes the header rows from the body. */
function hasHeaderStyle({ rows, headerRowCount, box }: Table, rules: Rule[]) {
  const [header, body] = [rows[headerRowCount - 1], rows[headerRowCount]].map(
    (row) => row && createLine(row.flatMap(({ phrases }) => phrases)),
  );
  if (!header || !body || header.phrases.length < 2) return false;
  if (isBoldLine(header) && !isBoldLine(body)) return true;
  const rule = findRuleBetween(rules, header.box, body.box);
  return rule !== undefined && rule.end - rule.start > 0.8 * getWidth(box);
}

function isWrittenByRow({ rows }: Table, words: Word[]) {
  const rowRanges = rows.slice(0, 8).map((row) => {
    const indexes = row.flatMap(({ phrases }) =>
      phrases.flatMap(({ words: [word] }) => (word ? words.indexOf(word) : [])),
    );
    return { first: Math.min(...indexes), last: Math.max(...indexes) };
  });
  return getMatchRatio(listPairs(rowRanges), ([upper, lower]) => upper.last < lower.first) > 0.7;
}
