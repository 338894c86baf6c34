import { getPlaceholder } from '../drawingml/shape-tree.ts';
import type { Part } from '../package/part.ts';
import { getChild, getChildren, type XmlElement } from '../package/xml.ts';

export const getShapeTree = (part: Part | undefined) => getChild(part?.readXml(), 'cSld', 'spTree');

/** A master has one placeholder for all title types, and one for all content types. */
function getMasterType(type = 'obj') {
  if (type === 'title' || type === 'ctrTitle') return 'title';
  return /^(dt|ftr|hdr|sldNum)$/.test(type) ? type : 'body';
}

/**
 * Returns the layout and master placeholders from which a slide's shape inherits its position and
 * bullets.
 */
export function getInheritance(
  shape: XmlElement,
  layout: Part | undefined,
  master: Part | undefined,
) {
  const placeholder = getPlaceholder(shape);
  if (!placeholder) return { shapes: [], listStyles: [] };

  const type = getMasterType(placeholder.type);
  const findPlaceholder = (
    part: Part | undefined,
    matches: (other: XmlElement['attributes']) => boolean,
  ) =>
    getChildren(getShapeTree(part)).find((candidate) => {
      const other = getPlaceholder(candidate);
      return other && matches(other);
    });
  const hasSameType = (other: XmlElement['attributes']) => getMasterType(other.type) === type;
  const shapes = [
    findPlaceholder(layout, (other) => other.idx === placeholder.idx) ??
      findPlaceholder(layout, hasSameType),
    findPlaceholder(master, hasSameType),
  ].filter((element) => element !== undefined);

  const listStyles = [
    ...shapes.map((element) => getChild(element, 'txBody', 'lstStyle')),
    getChild(master?.readXml(), 'txStyles', `${type}Style`),
  ];
  return { shapes, listStyles: listStyles.filter((element) => element !== undefined) };
}
