/** A rectangle in points. As in PDF, y increases upwards, so `top` is greater than `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const getWidth = (box: Box) => box.right - box.left;
export const getHeight = (box: Box) => box.top - box.bottom;
export const getArea = (box: Box) => getWidth(box) * getHeight(box);
export const getCenterX = (box: Box) => (box.left + box.right) / 2;
export const getCenterY = (box: Box) => (box.top + box.bottom) / 2;

/** Returns the horizontal overlap of `a` and `b`, which is negative if there is a gap. */
export const getOverlapX = (a: Box, b: Box) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Returns the vertical overlap of `a` and `b`, which is negative if there is a gap. */
export const getOverlapY = (a: Box, b: Box) =>
  Math.min(a.top, b.top) - Math.max(a.bottom, b.bottom);

/** Whether the boxes overlap, or are at most `distance` apart on both axes. */
export const intersects = (a: Box, b: Box, distance = 0) =>
  getOverlapY(a, b) >= -distance && getOverlapX(a, b) >= -distance;

export function containsCenter(outer: Box, inner: Box) {
  const x = getCenterX(inner);
  const y = getCenterY(inner);
  return y >= outer.bottom && y <= outer.top && x >= outer.left && x <= outer.right;
}

export const isSameRow = (a: Box, b: Box) =>
  getOverlapY(a, b) >= 0.4 * Math.min(getHeight(a), getHeight(b));

export const mergeBoxes = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** `items` must not be empty. */
export function getBoundingBox(items: readonly { box: Box }[]): Box {
  let [left, top, right, bottom] = [Infinity, -Infinity, -Infinity, Infinity];
  for (const { box } of items) {
    left = Math.min(left, box.left);
    top = Math.max(top, box.top);
    right = Math.max(right, box.right);
    bottom = Math.min(bottom, box.bottom);
  }
  return { left, top, right, bottom };
}

/** Rotates the box counterclockwise around the origin. */
export function rotateBox(box: Box, quarterTurns: number): Box {
  if (!quarterTurns) return box;
  const { left, top, right, bottom } = box;
  return rotateBox({ left: -top, top: right, right: -bottom, bottom: left }, quarterTurns - 1);
}
