const maxRoman = 3999;

function formatRoman(value: number) {
  const formatDigit = (digit: number, [one = '', five = '', ten = '']: string) => {
    if (digit % 5 === 4) return one + (digit === 4 ? five : ten);
    return (digit >= 5 ? five : '') + one.repeat(digit % 5);
  };
  return ['m', 'cdm', 'xlc', 'ivx']
    .map((symbols, index) => formatDigit(Math.floor(value / 10 ** (3 - index)) % 10, symbols))
    .join('');
}

/** Formats a counter in bijective base 26: z is followed by aa and ab. */
const formatLetters = (value: number): string =>
  value > 0
    ? formatLetters(Math.floor((value - 1) / 26)) + String.fromCharCode(97 + ((value - 1) % 26))
    : '';

/**
 * Formats the list counter `value` in an HTML or OpenDocument `style`: `a`, `A`, `i`, `I` or `1`.
 */
export function formatCounter(value: number, style: string) {
  if (!/^[ai]$/i.test(style) || value < 1 || value > maxRoman) return String(value);
  const text = style.toLowerCase() === 'a' ? formatLetters(value) : formatRoman(value);
  return /[AI]/.test(style) ? text.toUpperCase() : text;
}
