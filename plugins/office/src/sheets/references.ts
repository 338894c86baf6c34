import { formatCounter } from '@satchel/plugin/document';

/** Row and column indexes are from 0, and ranges are inclusive. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const formatColumn = (index: number) => formatCounter(index + 1, 'A');

function parseColumn(letters: string) {
  let number = 0;
  for (const letter of letters) number = number * 26 + (letter.charCodeAt(0) & 31);
  return number - 1;
}

export function parseReference(reference: string) {
  const [, letters = 'A', digits = '1'] = /([A-Z]+)\$?(\d+)/i.exec(reference) ?? [];
  return { row: Number(digits) - 1, column: parseColumn(letters) };
}

export function parseRange(range: string): CellRange {
  const [first = '', last = first] = range.split(':');
  const [start, end] = [parseReference(first), parseReference(last)];
  return { top: start.row, left: start.column, bottom: end.row, right: end.column };
}

/** A string, a quoted sheet name or a structured reference; or a cell, column range or row range. */
const formulaToken =
  /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\p{L}\d_.$])(\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_(!])/gu;

/** Moves the relative references of a formula, as filling it into another cell does. */
export const shiftFormula = (formula: string, rowOffset: number, columnOffset: number) =>
  formula.replace(formulaToken, (token, reference?: string) =>
    reference
      ? reference.replace(
          /\$\d+|\$[A-Z]+|(\d+)|([A-Z]+)/g,
          (part, digits?: string, letters?: string) => {
            if (digits) return String(Number(digits) + rowOffset);
            return letters ? formatColumn(parseColumn(letters) + columnOffset) : part;
          },
        )
      : token,
  );
