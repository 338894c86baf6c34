import { formatSpans } from '@satchel/plugin/document';
import { formatListNumber } from './number-formats.ts';
import { formatBullet } from './symbols.ts';

/** One level of a multilevel list in Word. */
export interface ListLevel {
  start: number;
  /** A name of `ST_NumberFormat`. */
  format: string;
  /** The marker template, such as `%1.%2`, or the bullet character. */
  template: string;
  font?: string;
  /**
   * The number of outermost levels whose items restart this level's counter. Defaults to all outer
   * levels.
   */
  restartLimit?: number;
  /** Whether outer levels are also formatted as decimal, as in "Article IV", "Section 4.1". */
  isLegal?: boolean;
}

/** An instance of a list definition. All instances of a definition share its counters. */
export interface ListInstance {
  definitionId: string | number;
  levels: (ListLevel | undefined)[];
  /** Start values by level. Each applies once, to the instance's first item of that level. */
  pendingRestarts: Map<number, number>;
}

/**
 * Returns a function that increments an item's counter and returns its `list` style as Word
 * displays it.
 */
export function createListCounter() {
  const countsByDefinition = new Map<ListInstance['definitionId'], (number | undefined)[]>();

  return (
    { definitionId, levels, pendingRestarts }: ListInstance,
    level: number,
    deletedBy?: string,
  ) => {
    const definition = levels[level];
    if (!definition) return undefined;

    const isDeleted = deletedBy !== undefined;
    const sharedCounts = countsByDefinition.getOrInsert(definitionId, []);
    // A deleted item increments a copy of `sharedCounts`, so that later items are not renumbered.
    const counts = isDeleted ? [...sharedCounts] : sharedCounts;
    const getStart = (index: number) => levels[index]?.start ?? 1;
    for (let outer = 0; outer < level; outer++) counts[outer] ??= getStart(outer);
    counts[level] = pendingRestarts.get(level) ?? (counts[level] ?? getStart(level) - 1) + 1;
    if (!isDeleted) pendingRestarts.delete(level);
    for (let inner = level + 1; inner < counts.length; inner++) {
      if (level < (levels[inner]?.restartLimit ?? inner)) counts[inner] = undefined;
    }

    const { format, template, font, isLegal } = definition;
    if (format === 'bullet') return { level, marker: formatBullet(template, font) };
    const marker = template.replace(/%([1-9])/g, (_, digit: string) => {
      const index = Number(digit) - 1;
      const ownFormat = levels[index]?.format ?? 'decimal';
      const isForcedDecimal = isLegal && ownFormat !== 'decimalZero';
      return formatListNumber(
        counts[index] ?? getStart(index),
        isForcedDecimal ? 'decimal' : ownFormat,
      );
    });
    return marker.trim()
      ? { level, marker: formatSpans([{ text: marker.trim(), format: { deletedBy } }]) }
      : undefined;
  };
}
