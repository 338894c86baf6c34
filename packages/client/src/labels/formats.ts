/** Locale-aware formatters for numbers, sizes and lists. */
export function createFormatters(locale: string) {
  const plain = new Intl.NumberFormat(locale);
  const compact = new Intl.NumberFormat(locale, { notation: 'compact' });
  const plurals = new Intl.PluralRules(locale);
  const units = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];

  return {
    number: (count: number) => plain.format(count),
    compact: (count: number) => compact.format(count),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),

    /** A count with its noun, such as "3 pages". */
    count: (count: number, forms: { one?: string; few?: string; other: string }) => {
      const byRule: Record<string, string> = forms;
      return `${plain.format(count)} ${byRule[plurals.select(count)] ?? forms.other}`;
    },

    bytes: (bytes: number) => {
      // Whole mebibytes use base 1024, so that a 25 MiB limit is shown as 25 MB, not 26.2 MB.
      const base = bytes % 2 ** 20 ? 1000 : 1024;
      const power = units.findLastIndex((_, power) => !power || bytes >= base ** power);
      return (bytes / base ** power).toLocaleString(locale, {
        style: 'unit',
        unit: units[power],
        unitDisplay: power ? 'short' : 'long',
        maximumFractionDigits: power > 1 ? 1 : 0,
      });
    },
  };
}

/** Formats ascending numbers as ranges, such as "2–4, 9". */
export function formatRanges(numbers: number[], maxRanges = 8) {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  const ranges = starts.map((start, index) =>
    start === ends[index] ? start : `${start}–${ends[index]}`,
  );
  return [...ranges.slice(0, maxRanges), ...(ranges.length > maxRanges ? ['…'] : [])].join(', ');
}
