/** Text is interpreted as people write it. A number is taken as it is. */
export type Cell = string | number;

export interface GridRow {
  /** From 1, counting empty rows. */
  number: number;
  /** For a row of text that spans several lines: the number of the last. */
  lastNumber?: number;
  /** May be sparse. */
  cells: readonly (Cell | undefined)[];
  /** What the user sees, where that differs from `cells`. */
  texts?: readonly (string | undefined)[];
}

/** Untyped cells, as a text file or a sheet has them. */
export interface Grid {
  sheet?: string;
  /** The column names, in a format that declares them. Every row is then data. */
  header?: readonly string[];
  /** Settles numbers and dates that read both ways, as for a file with semicolons. */
  prefersDecimalComma?: boolean;
  /** The format's own notes for the table. */
  notes?: string[];
  /** Yields the non-empty rows. It is called once for each pass. */
  readRows(): IteratorObject<GridRow>;
}

export const getLastNumber = (row: GridRow) => row.lastNumber ?? row.number;

export const toText = (cell: Cell | undefined) => String(cell ?? '').trim();

export const getTexts = ({ cells, texts }: GridRow) => Array.from(texts ?? cells, toText);

/** Trims text, and unwraps `="007"`, which is how exports make Excel keep leading zeros. */
export function cleanCell(cell: Cell | undefined = '') {
  if (typeof cell === 'number') return cell;
  const text = cell.trim();
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : text;
}

export const countCells = (row: GridRow) => getTexts(row).filter(Boolean).length;

/** The first non-empty cell. */
export const getLabel = ({ cells }: GridRow) => toText(cells.find((cell) => toText(cell)));

/** Converts the full-width digits and signs of East Asian keyboards. */
export const foldWidth = (text: string) =>
  /[\uff00-\uffef]/.test(text) ? text.normalize('NFKC') : text;

const maxQuotedChars = 80;

/** Quotes a file's text for a note. */
export const quoteText = (text: string) =>
  JSON.stringify(
    text.length > maxQuotedChars ? `${text.slice(0, maxQuotedChars).toWellFormed()}…` : text,
  );
