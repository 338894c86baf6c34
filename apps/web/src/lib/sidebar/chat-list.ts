import { client, type QueryOutput } from '#lib/client.ts';
import { Query } from '#lib/ui/query.svelte.ts';

type Page = QueryOutput<typeof client.chats.list>;

export type ListedChat = Page['chats'][number];

const pageSize = 50;
const maxPageSize = 200;

/** The user's most recent chats. A reload fetches as many as were loaded by scrolling. */
export class ChatList extends Query<Page> {
  #target: { count: number };

  constructor(projectId?: string) {
    const target = { count: pageSize };
    super(() => loadLatestChats(target.count, projectId));
    this.#target = target;
  }

  async loadMore() {
    this.#target.count += Math.max(pageSize, this.#target.count / 2) | 0;
    await this.reload();
  }
}

async function loadLatestChats(count: number, projectId: string | undefined) {
  const chats: ListedChat[] = [];
  let cursor: Page['nextCursor'] = null;
  do {
    const limit = Math.min(maxPageSize, count - chats.length);
    const page: Page = await client.chats.list.query({ cursor, limit, projectId });
    chats.push(...page.chats);
    cursor = page.nextCursor;
  } while (cursor && chats.length < count);
  return { chats, nextCursor: cursor };
}

/** Each period's label key, and its maximum age in days. */
const periods = [
  ['today', 0],
  ['yesterday', 1],
  ['week', 7],
  ['month', 30],
] as const;

export function groupByPeriod(chats: ListedChat[]) {
  const midnight = new Date().setHours(0, 0, 0, 0);
  return Map.groupBy(chats, ({ updatedAt }) => {
    const daysBefore = (midnight - Date.parse(updatedAt)) / 86_400_000;
    return periods.find(([, days]) => daysBefore <= days)?.[0] ?? 'earlier';
  });
}
