import { direct, readFloat, scratch } from './engine.ts';

/** An affine transformation, in the order of PDF's `cm` operator. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Point {
  x: number;
  y: number;
}

export const identityMatrix: Matrix = [1, 0, 0, 1, 0, 0];

export const transformPoint = (matrix: Matrix, x: number, y: number): Point => ({
  x: matrix[0] * x + matrix[2] * y + matrix[4],
  y: matrix[1] * x + matrix[3] * y + matrix[5],
});

/**
 * Returns the transformation from `object` to the page. `parent` is the matrix of the enclosing
 * form.
 */
export function readObjectMatrix(object: number, parent: Matrix): Matrix {
  direct.FPDFPageObj_GetMatrix(object, scratch);
  const [a, b, c, d, e, f] = parent;
  return [
    readFloat(0) * a + readFloat(1) * c,
    readFloat(0) * b + readFloat(1) * d,
    readFloat(2) * a + readFloat(3) * c,
    readFloat(2) * b + readFloat(3) * d,
    readFloat(4) * a + readFloat(5) * c + e,
    readFloat(4) * b + readFloat(5) * d + f,
  ];
}

export const createPointBox = ({ x, y }: Point) => ({ left: x, top: y, right: x, bottom: y });
