import type { Table } from '@satchel/plugin';
import { createGridTable, type Cell } from '@satchel/plugin/tables';

/** Records with more distinct keys than this use them as data, and are not a table. */
const maxColumnCount = 1000;

/** The records of JSON Lines as one table, with a column for each key. Nested values stay JSON. */
export function readJsonLines(text: string): Table[] {
  const lines = text.split(/\r\n?|\n/);
  const keys = new Set<string>();
  const skippedNumbers: number[] = [];
  for (const [index, line] of lines.entries()) {
    const record = parseRecord(line);
    if (record) for (const key in record) keys.add(key);
    else if (line.trim()) skippedNumbers.push(index + 1);
  }
  if (!keys.size || keys.size > maxColumnCount) return [];

  const header = [...keys];
  const skippedNote = `Lines that are not JSON objects are not in the table: ${skippedNumbers.length}, from line ${skippedNumbers[0]}.`;
  const table = createGridTable({
    header,
    notes: skippedNumbers.length ? [skippedNote] : [],
    *readRows() {
      for (const [index, line] of lines.entries()) {
        const record = parseRecord(line);
        if (!record) continue;
        const cells = header.map((key) => (Object.hasOwn(record, key) ? toCell(record[key]) : ''));
        yield { number: index + 1, cells };
      }
    },
  });
  return [table];
}

function parseRecord(line: string) {
  try {
    // A reviver is slow, so it is used only where an id may lose digits.
    const value: unknown = JSON.parse(line, /\d{16}/.test(line) ? keepLongInteger : undefined);
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isRecord ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

const keepLongInteger = (_key: string, value: unknown, context?: { source?: string }) =>
  /^-?\d{16,}$/.test(context?.source ?? '') ? context?.source : value;

function toCell(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  return value === null ? '' : JSON.stringify(value);
}
