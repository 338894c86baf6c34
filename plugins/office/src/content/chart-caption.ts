/**
 * Formats the caption above a chart's data table. `kinds` are chart types such as `bar` and `line`.
 */
export function formatChartCaption(
  kinds: string[],
  title: string | undefined,
  axisTitles: string[],
) {
  const axes = axisTitles.filter(Boolean).join('; ');
  return `Chart (${[...new Set(kinds)].join(', ')})${title ? `: ${title}` : ''}${axes && `\nAxes: ${axes}`}`;
}
