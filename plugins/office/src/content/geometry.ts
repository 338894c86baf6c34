/** Coordinates are in points, with the origin at the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Transform = (point: Point) => Point;

export const identityTransform: Transform = (point) => point;

export const createBox = (a: Point, b: Point): Box => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

export const getArea = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

/** Returns the distance from the point to the box, or 0 if the point is inside it. */
export const getDistance = ({ x, y }: Point, { left, top, right, bottom }: Box) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

/** Maps `inner`, the coordinate space of a group's children, onto the group's own box. */
export const createGroupTransform =
  (inner: Box, outer: Box): Transform =>
  ({ x, y }) => ({
    x:
      outer.left +
      ((x - inner.left) * (outer.right - outer.left)) / (inner.right - inner.left || 1),
    y: outer.top + ((y - inner.top) * (outer.bottom - outer.top)) / (inner.bottom - inner.top || 1),
  });

export interface Orientation {
  /** The clockwise rotation in degrees. */
  degrees: number;
  isFlippedX: boolean;
  isFlippedY: boolean;
}

/** Flips a point within `box`, and then rotates it around the center, as Office does with a shape. */
export const createOrientationTransform =
  (
    { left, top, right, bottom }: Box,
    { degrees, isFlippedX, isFlippedY }: Orientation,
  ): Transform =>
  ({ x, y }) => {
    const [centerX, centerY] = [(left + right) / 2, (top + bottom) / 2];
    const [dx, dy] = [(x - centerX) * (isFlippedX ? -1 : 1), (y - centerY) * (isFlippedY ? -1 : 1)];
    const radians = (degrees * Math.PI) / 180;
    const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
    return { x: centerX + dx * cos - dy * sin, y: centerY + dx * sin + dy * cos };
  };

export const getCorners = ({ left, top, right, bottom }: Box): [Point, Point] => [
  { x: left, y: top },
  { x: right, y: bottom },
];

export function transformBox(box: Box, transform: Transform) {
  const [topLeft, bottomRight] = getCorners(box);
  return createBox(transform(topLeft), transform(bottomRight));
}

/**
 * Returns the start and end points of a block arrow that fills the box and points in `direction`.
 */
export function getArrowAxis({ left, top, right, bottom }: Box, direction: string): [Point, Point] {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const axis: [Point, Point] = /^(up|down)/.test(direction)
    ? [
        { x, y: top },
        { x, y: bottom },
      ]
    : [
        { x: left, y },
        { x: right, y },
      ];
  return /^(up|left)/.test(direction) ? [axis[1], axis[0]] : axis;
}
