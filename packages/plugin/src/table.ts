import type { FileSummary } from './reading.ts';

/** What a model must know of a table in order to query it. */
export type TableSummary = {
  /** The name of its sheet, or empty in a format that has none. */
  sheet: string;
  /** The path of its file, if that is an entry of a container. The host sets it. */
  entryPath?: string;
  rowCount: number;
  /** Names are unique, ignoring case. `type` is an SQL type, such as `DECIMAL(18,2)`. */
  columns: { name: string; type: string }[];
  /** The first rows, as SQL would return them. */
  sample: (string | null)[][];
  /** Each parsing decision that was not certain, and each row that was set apart. */
  notes: string[];
};

/** The rows of a table. The encoded forms spare the cost of visiting each value in JavaScript. */
export type TableData =
  /** Each value is text that SQL casts to its column's type, such as `-1200.5` or `2026-01-31`. */
  | { format: 'rows'; rows: Iterable<readonly (string | null)[]> }
  /** Such values as RFC 4180 CSV in UTF-8, below one header row. An empty field is null. */
  | { format: 'csv'; bytes: Uint8Array }
  | { format: 'parquet'; bytes: Uint8Array };

export interface DisplayedRow {
  /** From 1: its row in a sheet, or its first line in a text file. */
  number: number;
  cells: readonly string[];
}

export interface Table {
  summary: TableSummary;
  /** The heading above each of the displayed cells. */
  header: readonly string[];
  readData(): TableData;
  /** Every non-empty row except the header, as the user sees it, with titles and totals. */
  readDisplayedRows(): Iterable<DisplayedRow> | AsyncIterable<DisplayedRow>;
}

export interface ReadTablesOptions extends Pick<FileSummary, 'tables' | 'metadata'> {
  /** As in `ProcessOptions`. */
  encoding?: string;
}

/** `name` is the table's SQL name, which is unique in its branch of the chat. */
export type Named<Value> = Value & { name: string };

/** A file with tables, as a chat task gets it. */
export interface TableFile {
  /** Changes with the file's chat, content or table names, so a worker may cache by it. */
  cacheKey: string;
  name: string;
  /** Undefined for a file that was extracted before its plugin had tables. */
  tables: Named<TableSummary>[] | undefined;
  /** Fetches the file, and runs its plugin's `readTables`. Await each call before the next. */
  readTables(): Promise<Named<Table>[]>;
}
