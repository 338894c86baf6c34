/** Deeper JSON from another program is refused, since recursion over it can overflow the stack. */
const maxJsonDepth = 64;

export const exceedsMaxDepth = (value: unknown, maxDepth = maxJsonDepth): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (!maxDepth || Object.values(value).some((item) => exceedsMaxDepth(item, maxDepth - 1)));
