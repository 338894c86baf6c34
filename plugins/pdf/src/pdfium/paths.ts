import { getHeight, getWidth, mergeBoxes, type Box } from '@satchel/layout';
import { direct, readFloat, readInteger, scratch } from './engine.ts';
import { createPointBox, transformPoint, type Matrix, type Point } from './matrix.ts';

const segmentType = { line: 0, move: 2 };
/** A line with at most this slope to an axis is horizontal or vertical. */
const maxSlope = 0.01;

/** A connected part of a path. */
export interface Subpath {
  box: Box;
  /** The subpath's horizontal and vertical segments. */
  edges: Box[];
  /** Whether the subpath also has curved or diagonal segments. */
  isIrregular: boolean;
}

export type Paint = 'none' | 'white' | 'color';

export function readPaints(path: number): { fill: Paint; stroke: Paint } {
  direct.FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  const [isFilled, isStroked] = [readInteger(0), readInteger(1)];
  return {
    fill: isFilled ? readPaint(direct.FPDFPageObj_GetFillColor, path) : 'none',
    stroke: isStroked ? readPaint(direct.FPDFPageObj_GetStrokeColor, path) : 'none',
  };
}

function readPaint(getColor: typeof direct.FPDFPageObj_GetFillColor, path: number): Paint {
  // `getColor` fails for a pattern, which has no single color.
  if (!getColor(path, scratch, scratch + 4, scratch + 8, scratch + 12)) return 'color';
  if (readInteger(3) === 0) return 'none';
  return Math.min(readInteger(0), readInteger(1), readInteger(2)) > 250 ? 'white' : 'color';
}

export function readSubpaths(path: number, matrix: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  let subpath: Subpath | undefined;
  let previous: Point | undefined;
  for (let index = 0, count = direct.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = direct.FPDFPath_GetPathSegment(path, index);
    const type = direct.FPDFPathSegment_GetType(segment);
    direct.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const point = transformPoint(matrix, readFloat(0), readFloat(1));

    if (!subpath || !previous || type === segmentType.move) {
      subpaths.push((subpath = { box: createPointBox(point), edges: [], isIrregular: false }));
    } else {
      const box = mergeBoxes(createPointBox(previous), createPointBox(point));
      const [width, height] = [getWidth(box), getHeight(box)];
      const isAxisAligned = Math.min(width, height) <= maxSlope * Math.max(width, height);
      if (type === segmentType.line && isAxisAligned) subpath.edges.push(box);
      else subpath.isIrregular = true;
      subpath.box = mergeBoxes(subpath.box, box);
    }
    previous = point;
  }
  return subpaths;
}
