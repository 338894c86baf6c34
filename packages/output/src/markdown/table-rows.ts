import { replaceCitations } from '@satchel/quotes/citations';
import { Tokenizer } from 'marked';
import { inlineMathPattern } from './math.ts';

const codeOrMath = new RegExp(String.raw`(\x60+)[^\x60].*?\1|${inlineMathPattern}`, 'g');

const escapePipes = (text: string) =>
  text.replace(/\\.|\|/g, (match) => (match === '|' ? '\\|' : match));

const trimRow = (row: string) =>
  row
    .trim()
    .replace(/^\|/, '')
    .replace(/(?<!\\)((?:\\\\)*)\|$/, '$1');

const countCells = (row: string) => trimRow(row).replace(/\\./g, '_').split('|').length;

/**
 * GFM splits a row at every pipe, and drops the cells that exceed the header. This reads the pipes
 * in such a row's code, formulas and citations as text, and adds columns for any that remain.
 */
export function tokenizeTable(this: Tokenizer, source: string) {
  const [raw] = this.rules.block.table.exec(source) ?? [];
  const [header, delimiter = '', ...body] = raw?.trimEnd().split('\n') ?? [];
  if (!raw || !header || !/[:|]/.test(delimiter)) return undefined;

  const columnCount = countCells(delimiter);
  const repairRow = (row: string) =>
    countCells(row) > columnCount
      ? replaceCitations(row, ({ raw }) => escapePipes(raw)).replace(codeOrMath, escapePipes)
      : row;
  const [headerRow = '', ...rows] = [header, ...body].map(repairRow);
  if (countCells(headerRow) !== columnCount) return undefined;

  const extraCount = rows.reduce((max, row) => Math.max(max, countCells(row) - columnCount), 0);
  const widenRow = (row: string, cell: string) =>
    extraCount ? `|${trimRow(row)}|${cell.repeat(extraCount)}` : row;
  const repaired = [widenRow(headerRow, ' |'), widenRow(delimiter, '-|'), ...rows].join('\n');
  const token = Tokenizer.prototype.table.call(this, repaired);
  return token && { ...token, raw };
}
