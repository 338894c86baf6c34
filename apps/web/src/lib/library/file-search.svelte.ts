import { client, type QueryOutput } from '#lib/client.ts';
import { Query } from '#lib/ui/query.svelte.ts';

type Page = QueryOutput<typeof client.files.list>;

export type ListedFile = Page['files'][number];

/** The user's stored files. A reload fetches as many pages as were loaded by `loadMore`. */
export class FileSearch {
  filter: { query: string; order: 'recent' | 'size' } = $state.raw({ query: '', order: 'recent' });
  readonly results = new Query(() => this.#loadPages());
  #pageCount = 1;

  setFilter(change: Partial<FileSearch['filter']>) {
    this.filter = { ...this.filter, ...change };
    this.#pageCount = 1;
    void this.results.reload();
  }

  loadMore = () => {
    this.#pageCount++;
    void this.results.reload();
  };

  async #loadPages() {
    const { filter } = this;
    let { files, nextCursor } = await client.files.list.query(filter);
    for (let count = 1; nextCursor && count < this.#pageCount; count++) {
      const page = await client.files.list.query({ ...filter, cursor: nextCursor });
      // An upload between two requests shifts a file into the next page.
      const addedFiles = page.files.filter(({ id }) => !files.some((file) => file.id === id));
      [files, nextCursor] = [[...files, ...addedFiles], page.nextCursor];
    }
    return { files, hasMore: !!nextCursor, query: filter.query };
  }
}
