import type { Line } from 'tesseract.js';

/** Correctly recognized print scores over 90. The wrong script or orientation scores under 50. */
export const minConfidence = { line: 60, page: 75 };

export const isLegible = (line: Line) => line.confidence >= minConfidence.line;

export const countCharacters = (lines: Line[]) =>
  lines.reduce((sum, { text }) => sum + text.length, 0);

export const joinLineTexts = (lines: Line[]) => lines.map(({ text }) => text).join('\n');

export const containsWord = (lines: Line[]) =>
  lines.some(({ text }) => /[\p{L}\p{N}]{3}|\p{Lo}{2}/u.test(text));

/** Returns the mean confidence of `lines`, weighted by line length. */
export const getMeanConfidence = (lines: Line[]) =>
  lines.reduce((sum, line) => sum + line.confidence * line.text.length, 0) /
  (countCharacters(lines) || 1);

/**
 * Returns the fraction of the characters of `lines` that are in illegible lines, or 1 if there are
 * no characters.
 */
export const getIllegibleRatio = (lines: Line[]) =>
  1 - countCharacters(lines.filter(isLegible)) / (countCharacters(lines) || 1);
