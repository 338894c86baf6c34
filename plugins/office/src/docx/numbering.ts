import { createListCounter, type ListInstance, type ListLevel } from '../content/list-counter.ts';
import {
  getChild,
  getChildren,
  getValue,
  indexBy,
  isEnabled,
  type XmlElement,
} from '../package/xml.ts';
import type { ParagraphProperties } from './styles.ts';

const levelCount = 9;

interface Numbering extends ListInstance {
  /** The paragraph style that is linked to each level. */
  styleIds: (string | undefined)[];
}

/** Returns a function that increments a paragraph's list counter and returns its marker, if any. */
export function readNumbering(root: XmlElement | undefined) {
  const abstracts = indexBy(getChildren(root, 'abstractNum'), 'abstractNumId');
  const instances = indexBy(getChildren(root, 'num'), 'numId');
  const cache = new Map<string, Numbering>();
  const countItem = createListCounter();

  function resolveNumbering(numberingId: string): Numbering {
    const instance = instances.get(numberingId);
    const direct = abstracts.get(getValue(instance, 'abstractNumId'));
    // A definition may only refer to a list style, whose levels are in another definition.
    const link = getValue(direct, 'numStyleLink');
    const abstract =
      (link && abstracts.values().find((other) => getValue(other, 'styleLink') === link)) || direct;

    const definitions = indexBy(getChildren(abstract, 'lvl'), 'ilvl');
    const overrides = indexBy(getChildren(instance, 'lvlOverride'), 'ilvl');
    const pendingRestarts = new Map<number, number>();
    const elements = Array.from({ length: levelCount }, (_, level) => {
      const override = overrides.get(String(level));
      const start = getValue(override, 'startOverride');
      if (start) pendingRestarts.set(level, Number(start));
      return getChild(override, 'lvl') ?? definitions.get(String(level));
    });
    return {
      definitionId: abstract?.attributes.abstractNumId ?? '',
      levels: elements.map(
        (element, level) => element && readLevel(element, pendingRestarts.get(level)),
      ),
      styleIds: elements.map((element) => getValue(element, 'pStyle')),
      pendingRestarts,
    };
  }

  return (
    { numberingId, listLevel }: ParagraphProperties,
    styleIds: string[],
    deletedBy: string | undefined,
  ) => {
    if (!numberingId || numberingId === '0') return undefined;
    const numbering = cache.getOrInsertComputed(numberingId, resolveNumbering);
    const linkedLevel = styleIds
      .map((id) => numbering.styleIds.indexOf(id))
      .find((level) => level >= 0);
    return countItem(numbering, listLevel ?? linkedLevel ?? 0, deletedBy);
  };
}

function readLevel(element: XmlElement, startOverride: number | undefined): ListLevel {
  // A custom format is named by its first values, such as `001, 002, 003, ...`.
  const format = getChild(element, 'numFmt')?.attributes;
  const restartLimit = getValue(element, 'lvlRestart');
  return {
    start: startOverride ?? Number(getValue(element, 'start') ?? 0),
    format: format?.format ?? format?.val ?? 'decimal',
    template: getValue(element, 'lvlText') ?? '',
    font: getChild(element, 'rPr', 'rFonts')?.attributes.ascii,
    restartLimit: restartLimit ? Number(restartLimit) : undefined,
    isLegal: isEnabled(getChild(element, 'isLgl')),
  };
}
