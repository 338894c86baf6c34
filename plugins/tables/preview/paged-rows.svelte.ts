import { SvelteMap } from 'svelte/reactivity';

export const pageSize = 200;

export interface Row {
  number: number;
  cells: (string | null)[];
}

export interface Page {
  totalCount: number;
  rows: Row[];
}

/** The rows of a grid, loaded in pages as they become visible. */
export class PagedRows {
  readonly totalCount: number;
  /** The length of each column's longest loaded cell. */
  columnLengths: number[] = $state.raw([]);
  error: unknown = $state.raw();
  #isLoading = $state(false);
  readonly #pages = new SvelteMap<number, Row[]>();
  readonly #loadPage: (offset: number) => Promise<Page>;

  constructor(firstPage: Page, loadPage: (offset: number) => Promise<Page>) {
    this.totalCount = firstPage.totalCount;
    this.#loadPage = loadPage;
    this.#addPage(0, firstPage);
  }

  getRow(index: number) {
    return this.#pages.get(Math.floor(index / pageSize))?.[index % pageSize];
  }

  /**
   * Loads one page that `indexes` need. An effect that calls this reruns when the request ends, so
   * the pages that a fast scroll passes are never requested.
   */
  async loadMissingPage(indexes: number[]) {
    const pageIndex = indexes
      .map((index) => Math.floor(index / pageSize))
      .find((index) => !this.#pages.has(index));
    if (pageIndex === undefined || this.#isLoading || this.error) return;
    this.#isLoading = true;
    try {
      this.#addPage(pageIndex, await this.#loadPage(pageIndex * pageSize));
    } catch (error) {
      this.error = error;
    }
    this.#isLoading = false;
  }

  #addPage(pageIndex: number, { rows }: Page) {
    const lengths = [...this.columnLengths];
    for (const { cells } of rows)
      for (const [index, cell] of cells.entries())
        lengths[index] = Math.max(lengths[index] ?? 0, measureText(cell ?? ''));
    this.columnLengths = lengths;
    this.#pages.set(pageIndex, rows);
  }
}

/** Estimates the width of `text` in digits. Capitals are wider, and CJK characters twice as wide. */
export const measureText = (text: string) =>
  text.length +
  (text.match(/\p{Lu}/gu)?.length ?? 0) / 4 +
  (text.match(/[\u2E80-\uD7AF]/g)?.length ?? 0);
