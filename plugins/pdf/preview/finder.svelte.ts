import type { PreviewProps } from '@satchel/plugin/preview';
import { findOccurrences, foldText, type FoldedText } from '@satchel/quotes';

export interface Match {
  page: number;
  /** The index among the matches of `page`. */
  indexInPage: number;
}

/** Finds text in the extracted pages, which include scans and need no rendering. */
export class Finder {
  /** The query that `matches` belong to. */
  query = $state('');
  matches: Match[] = $state.raw([]);
  index = $state(0);
  error: unknown = $state.raw();

  #loadSections: PreviewProps['loadAllSections'];
  #pages: Promise<{ page: number; folded: FoldedText }[]> | undefined;
  #latestQuery = '';

  constructor(loadSections: PreviewProps['loadAllSections']) {
    this.#loadSections = loadSections;
  }

  get current() {
    return this.matches[this.index];
  }

  /** Selects the first match on or after `fromPage`. */
  async find(query: string, fromPage: number) {
    this.#latestQuery = query;
    this.error = undefined;
    // An empty query releases the text, so the next search includes pages that were extracted since.
    if (!query) this.#pages = undefined;
    try {
      const pages = query ? await (this.#pages ??= this.#loadPages()) : [];
      if (query !== this.#latestQuery) return;
      this.query = query;
      this.matches = pages.flatMap(({ page, folded }) =>
        Array.from(findOccurrences(folded, query), (_, indexInPage) => ({ page, indexInPage })),
      );
      this.index = Math.max(
        0,
        this.matches.findIndex(({ page }) => page >= fromPage),
      );
    } catch (error) {
      [this.error, this.#pages] = [error, undefined];
    }
  }

  moveBy(step: 1 | -1) {
    const { length } = this.matches;
    if (length) this.index = (this.index + step + length) % length;
  }

  async #loadPages() {
    const sections = await this.#loadSections();
    return sections.map(({ number, text }) => ({ page: number, folded: foldText(text) }));
  }
}
