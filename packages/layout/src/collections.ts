/**
 * Splits `items` into runs. `continuesRun` receives the next item, the previous item, and the run.
 */
export function splitIntoRuns<Item>(
  items: Iterable<Item>,
  continuesRun: (item: Item, previous: Item, run: Item[]) => boolean,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  let run: [Item, ...Item[]] | undefined;
  for (const item of items) {
    if (run && continuesRun(item, run[run.length - 1] ?? run[0], run)) run.push(item);
    else runs.push((run = [item]));
  }
  return runs;
}

export function countMatches<Item>(items: readonly Item[], matches: (item: Item) => unknown) {
  let count = 0;
  for (const item of items) if (matches(item)) count++;
  return count;
}

/** Returns the fraction of `items` that match, or 0 if there are none. */
export const getMatchRatio = <Item>(items: readonly Item[], matches: (item: Item) => unknown) =>
  countMatches(items, matches) / (items.length || 1);

/** Returns each pair of consecutive elements of `items`. */
export const listPairs = <Item>(items: readonly Item[]) =>
  items.slice(1).map((item, index) => [items[index] ?? item, item] as const);

/** Finds the connected components of the graph in which `areConnected` defines the edges. */
export function findComponents<Item>(
  items: readonly Item[],
  areConnected: (a: Item, b: Item) => boolean,
): Item[][] {
  const unvisited = new Set(items);
  const components: Item[][] = [];
  for (const start of unvisited) {
    unvisited.delete(start);
    const component = [start];
    for (const member of component) {
      for (const item of unvisited) {
        if (!areConnected(member, item)) continue;
        unvisited.delete(item);
        component.push(item);
      }
    }
    components.push(component);
  }
  return components;
}
