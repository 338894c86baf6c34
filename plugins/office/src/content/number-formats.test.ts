import { expect, test } from 'vitest';
import { formatListNumber } from './number-formats.ts';

test.each([
  [27, 'lowerLetter', 'aa'],
  [1949, 'upperRoman', 'MCMXLIX'],
  [112, 'ordinal', '112th'],
  [22, 'ordinal', '22nd'],
  [21, 'cardinalText', 'Twenty-one'],
  [20, 'ordinalText', 'Twentieth'],
  [12, 'chineseCounting', '十二'],
  [105, 'chineseCountingThousand', '一百零五'],
  [120, 'japaneseCounting', '百二十'],
  [3, 'decimalEnclosedCircle', '③'],
  [2, 'russianLower', 'б'],
  [0, 'upperRoman', '0'],
  [2, 'α, β, γ, ...', 'β'],
  [4, 'none', ''],
])('formats %i as %s', (value, format, expected) => {
  expect(formatListNumber(value, format)).toBe(expected);
});
