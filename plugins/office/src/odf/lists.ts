import { createListCounter, type ListInstance } from '../content/list-counter.ts';
import { isTrue, type XmlElement } from '../package/xml.ts';
import type { Styles } from './styles.ts';

/** The state of a `text:list` element: its counter, and its 0-based nesting level. */
export interface OpenList {
  instance: ListInstance;
  level: number;
}

export type Lists = ReturnType<typeof createLists>;

export function createLists(styles: Styles) {
  const countItem = createListCounter();
  const instancesById = new Map<string | undefined, ListInstance>();
  const latestByStyle = new Map<string | undefined, ListInstance>();
  const outline: ListInstance = {
    definitionId: 'outline',
    levels: styles.outlineLevels,
    pendingRestarts: new Map(),
  };
  let listCount = 0;

  function advanceCounter(instance: ListInstance, level: number, startValue: string | undefined) {
    if (startValue) instance.pendingRestarts.set(level, Number(startValue));
    return countItem(instance, level);
  }

  return {
    /**
     * A list starts a new counter, unless it is nested or declares that it continues another list.
     */
    openList({ attributes }: XmlElement, parent: OpenList | undefined): OpenList {
      const { id, 'style-name': styleName, 'continue-list': continuedId } = attributes;
      const levels =
        styleName || !parent ? styles.getListLevels(styleName) : parent.instance.levels;
      if (parent) return { instance: { ...parent.instance, levels }, level: parent.level + 1 };

      const previous = isTrue(attributes['continue-numbering'])
        ? latestByStyle.get(styleName)
        : undefined;
      const continued = continuedId ? instancesById.get(continuedId) : previous;
      const instance = {
        definitionId: continued?.definitionId ?? ++listCount,
        levels,
        pendingRestarts: new Map<number, number>(),
      };
      instancesById.set(id, instance);
      latestByStyle.set(styleName, instance);
      return { instance, level: 0 };
    },

    countListItem: ({ instance, level }: OpenList, item: XmlElement) =>
      advanceCounter(instance, level, item.attributes['start-value']) ??
      (instance.levels[level] ? undefined : { level, marker: '-' }),

    /** Computes the chapter number of a heading that is not in a list. */
    countHeading({ attributes }: XmlElement, level: number) {
      const ownListStyle = styles
        .getChain('paragraph', attributes['style-name'])
        .map((style) => style.attributes['list-style-name'])
        .find((name) => name !== undefined);
      if (ownListStyle === '' || isTrue(attributes['is-list-header'])) return undefined;
      return advanceCounter(outline, level, attributes['start-value']);
    },
  };
}
