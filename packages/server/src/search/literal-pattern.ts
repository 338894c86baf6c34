const whitespace = String.raw`[\s\u00a0\u202f]+`;

/**
 * Returns a regular expression, valid in both PostgreSQL and JavaScript, that matches `text` in any
 * case and with any whitespace. Cases are listed, since PostgreSQL folds them by the locale.
 */
export const toLiteralPattern = (text: string) =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => [...word].map(toCharacterPattern).join(''))
    .join(whitespace);

function toCharacterPattern(character: string) {
  const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  const variants = [...cases].filter((variant) => [...variant].length === 1);
  if (variants.length > 1) return `[${variants.join('')}]`;
  return character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
}
