import { getCenterX, getCenterY, getHeight, getWidth, type Box } from '../box.ts';
import { splitIntoRuns } from '../collections.ts';

/** A drawn line. `position` is its y if it is horizontal, and its x if it is vertical. */
export interface Rule {
  position: number;
  start: number;
  end: number;
}

export interface Rules {
  horizontal: Rule[];
  vertical: Rule[];
}

/** The maximum distance in points at which two rules are considered connected. */
export const ruleTolerance = 2;

/** Joins collinear segments, since most programs draw each border of each cell separately. */
export function createRules(segments: Box[]): Rules {
  const horizontal: Rule[] = [];
  const vertical: Rule[] = [];
  for (const box of segments) {
    if (getWidth(box) >= getHeight(box))
      horizontal.push({ position: getCenterY(box), start: box.left, end: box.right });
    else vertical.push({ position: getCenterX(box), start: box.bottom, end: box.top });
  }
  return { horizontal: joinCollinear(horizontal), vertical: joinCollinear(vertical) };
}

function joinCollinear(rules: Rule[]) {
  const joined: Rule[] = [];
  const groups = splitIntoRuns(
    rules.sort((a, b) => a.position - b.position),
    (rule, _, [first = rule]) => rule.position - first.position <= ruleTolerance,
  );
  for (const group of groups) {
    const [{ position }] = group;
    let current: Rule | undefined;
    for (const { start, end } of group.sort((a, b) => a.start - b.start)) {
      if (current && start - current.end <= ruleTolerance) current.end = Math.max(current.end, end);
      else joined.push((current = { position, start, end }));
    }
  }
  return joined.filter(({ start, end }) => end - start > 2 * ruleTolerance);
}

/** Finds the first rule with a position between `min` and `max` that extends over `coordinate`. */
export const findRule = (rules: Rule[], min: number, max: number, coordinate: number) =>
  rules.find(
    ({ position, start, end }) =>
      position >= min && position <= max && start <= coordinate && end >= coordinate,
  );

/** Finds the horizontal rule below `upper` and above `lower`, at the center of `upper`. */
export const findRuleBetween = (rules: Rule[], upper: Box, lower: Box) =>
  findRule(rules, getCenterY(lower), getCenterY(upper), getCenterX(upper));
