import { formatListNumber } from './number-formats.ts';

const formatsBySchemePrefix = Object.entries({
  alphaLc: 'lowerLetter',
  alphaUc: 'upperLetter',
  romanLc: 'lowerRoman',
  romanUc: 'upperRoman',
  circleNum: 'decimalEnclosedCircle',
  ea1: 'chineseCounting',
  hebrew2: 'hebrew2',
  thaiNum: 'thaiNumbers',
  thaiAlpha: 'thaiLetters',
  hindiNum: 'hindiNumbers',
});

/**
 * Numbers the paragraphs of one PowerPoint text box. Call the result for each paragraph, with a
 * `scheme` such as `romanLcParenR`, or undefined for an unnumbered one, which ends the sequence.
 */
export function createAutoNumberer() {
  const sequences: ({ scheme: string; start: number; value: number } | undefined)[] = [];
  return (level: number, scheme: string | undefined, start: number) => {
    const [previous] = sequences.splice(level);
    if (!scheme) return undefined;
    const value =
      previous?.scheme === scheme && previous.start === start ? previous.value + 1 : start;
    sequences[level] = { scheme, start, value };

    const format = formatsBySchemePrefix.find(([prefix]) => scheme.startsWith(prefix))?.[1];
    const number = formatListNumber(value, format ?? 'decimal');
    if (scheme.endsWith('ParenBoth')) return `(${number})`;
    if (scheme.endsWith('ParenR')) return `${number})`;
    return scheme.endsWith('Plain') ? number : `${number}.`;
  };
}
