import { markdown } from '@satchel/plugin';
import type { Block } from '../content/blocks.ts';
import type { Part } from '../package/part.ts';
import { getChild, getChildren, indexBy } from '../package/xml.ts';
import type { DrawingContext } from './context.ts';
import { readTextBody } from './text-body.ts';

/**
 * Converts the SmartArt diagram in `part` to a nested list, using the parent-child connections of
 * its data model.
 */
export function readSmartArt(part: Part | undefined, context: DrawingContext): Block[] {
  if (!part) return [markdown.leftOut('Diagram')];
  const diagramContext = { ...context, part };
  const model = part.readXml();
  const unvisited = indexBy(getChildren(getChild(model, 'ptLst'), 'pt'), 'modelId');
  const connections = getChildren(getChild(model, 'cxnLst'), 'cxn')
    .map(({ attributes }) => attributes)
    .filter(({ type = 'parOf' }) => type === 'parOf')
    .sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd));
  const connectionsByParent = Map.groupBy(connections, ({ srcId }) => srcId);

  function readPoint(id: string | undefined, level: number): Block[] {
    const point = unvisited.get(id);
    if (!point) return [];
    unvisited.delete(id);
    const spans = readTextBody(getChild(point, 't'), diagramContext).flatMap((paragraph, index) =>
      index ? [{ text: '\n', format: {} }, ...paragraph.spans] : paragraph.spans,
    );
    // The transition points before and after a child contain the labels of its arrows.
    const children = (connectionsByParent.get(id) ?? []).flatMap(
      ({ parTransId, destId, sibTransId }) =>
        [parTransId, destId, sibTransId].flatMap((childId) => readPoint(childId, level + 1)),
    );
    return [{ spans, list: { level, marker: '-' } }, ...children];
  }

  const childIds = new Set(
    connections.flatMap(({ parTransId, destId, sibTransId }) => [parTransId, destId, sibTransId]),
  );
  const rootIds = [...unvisited.keys()].filter((id) => !childIds.has(id));
  return rootIds.flatMap((id) => readPoint(id, 0));
}
