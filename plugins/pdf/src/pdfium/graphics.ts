import { getHeight, getWidth, mergeBoxes, type Box } from '@satchel/layout';
import type { Page } from './document.ts';
import { direct } from './engine.ts';
import {
  createPointBox,
  identityMatrix,
  readObjectMatrix,
  transformPoint,
  type Matrix,
} from './matrix.ts';
import { readPaints, readSubpaths, type Subpath } from './paths.ts';

const objectType = { text: 1, path: 2, image: 3, form: 5 };
/** The maximum thickness of a rule, in points. */
const maxRuleThickness = 3;
/**
 * Only a map or a plot has more paths, and the first `maxPathCount` suffice to classify it as a
 * figure.
 */
const maxPathCount = 20_000;

/** The bounding boxes of everything on a page that is not text, by kind. */
export interface Graphics {
  images: Box[];
  /** Horizontal and vertical lines, including the sides of frames. */
  rules: Box[];
  /** White lines, which are visible only on a colored background. */
  whiteRules: Box[];
  /** Outlined rectangles. */
  frames: Box[];
  /** Filled rectangles that are not white. */
  shading: Box[];
  /** All other shapes, including glyphs that were converted to outlines. */
  curves: Box[];
}

export function readGraphics(page: Page): Graphics {
  const graphics: Graphics = {
    images: [],
    rules: [],
    whiteRules: [],
    frames: [],
    shading: [],
    curves: [],
  };
  let pathCount = 0;
  visitObjects(page, (object, type, parent) => {
    if (type === objectType.image) addImage(graphics, readObjectMatrix(object, parent));
    if (type === objectType.path && pathCount++ < maxPathCount)
      addPath(graphics, object, readObjectMatrix(object, parent));
  });
  return graphics;
}

const isThin = (box: Box) => Math.min(getWidth(box), getHeight(box)) <= maxRuleThickness;

function addImage({ images, rules }: Graphics, matrix: Matrix) {
  // In object space, an image occupies the unit square.
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => transformPoint(matrix, x, y)));
  const box = corners.map(createPointBox).reduce(mergeBoxes);
  images.push(box);
  // Some printer drivers draw lines as images.
  if (isThin(box)) rules.push(box);
}

function addPath(graphics: Graphics, path: number, matrix: Matrix) {
  const { fill, stroke } = readPaints(path);
  if (fill === 'none' && stroke === 'none') return;
  const isVisible = fill === 'color' || stroke === 'color';

  for (const subpath of readSubpaths(path, matrix)) {
    const { box, edges, isIrregular } = subpath;
    if (isThin(box) && edges.length) {
      (isVisible ? graphics.rules : graphics.whiteRules).push(box);
      continue;
    }
    if (stroke !== 'none')
      for (const edge of edges)
        (stroke === 'color' ? graphics.rules : graphics.whiteRules).push(edge);

    if (isRectangle(subpath)) {
      if (fill === 'color') graphics.shading.push(box);
      if (stroke === 'color') graphics.frames.push(box);
    } else if (isIrregular && isVisible) graphics.curves.push(box);
  }
}

/** Whether most of the bounding box's outline is drawn, which allows for rounded corners. */
function isRectangle({ box, edges, isIrregular }: Subpath) {
  let outlineLength = 0;
  for (const edge of edges) {
    const distance = Math.min(
      edge.right - box.left,
      box.right - edge.left,
      edge.top - box.bottom,
      box.top - edge.bottom,
    );
    if (distance < 1) outlineLength += getWidth(edge) + getHeight(edge);
  }
  return (
    outlineLength > 1.1 * (getWidth(box) + getHeight(box)) && (!isIrregular || edges.length >= 4)
  );
}

/** Excludes the text layer from rendering until the result is disposed. */
export function hideText(page: Page): Disposable {
  const setObjectActive = (isActive: boolean) =>
    visitObjects(page, (object, type) => {
      if (type === objectType.text) direct.FPDFPageObj_SetIsActive(object, isActive);
    });
  setObjectActive(false);
  return { [Symbol.dispose]: () => setObjectActive(true) };
}

/** Descends into form objects. `parent` transforms the enclosing form to the page. */
function visitObjects(
  { handle }: Page,
  visit: (object: number, type: number, parent: Matrix) => void,
) {
  function enterObject(object: number, parent: Matrix) {
    const type = direct.FPDFPageObj_GetType(object);
    if (type !== objectType.form) return visit(object, type, parent);
    const matrix = readObjectMatrix(object, parent);
    for (let index = 0, count = direct.FPDFFormObj_CountObjects(object); index < count; index++)
      enterObject(direct.FPDFFormObj_GetObject(object, index), matrix);
  }
  for (let index = 0, count = direct.FPDFPage_CountObjects(handle); index < count; index++)
    enterObject(direct.FPDFPage_GetObject(handle, index), identityMatrix);
}
