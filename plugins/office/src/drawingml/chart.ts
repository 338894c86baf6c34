import { markdown } from '@satchel/plugin';
import { formatChartCaption } from '../content/chart-caption.ts';
import {
  findAll,
  findFirst,
  getChild,
  getChildren,
  getText,
  type XmlElement,
} from '../package/xml.ts';
import { formatNumber } from '../sheets/number-text.ts';

/** Converts `chartSpace` to a caption and a table of its cached data. */
export function readChart(chartSpace: XmlElement | undefined, altText?: string) {
  const chart = getChild(chartSpace, 'chart');
  const plotArea = getChild(chart, 'plotArea');
  const title = readTitle(chart) || altText;
  const series = findAll(plotArea, 'ser').map((element, index) => ({
    name: readSeriesName(getChild(element, 'tx')) || `Series ${index + 1}`,
    categories: readPoints(getChild(element, 'cat') ?? getChild(element, 'xVal')),
    values: readPoints(getChild(element, 'val') ?? getChild(element, 'yVal')),
  }));
  if (!series.some(({ values }) => values.size)) return [markdown.leftOut('Chart', title)];

  const kinds = getChildren(plotArea).flatMap(
    ({ name }) => /^(.+?)(3D)?Chart$/.exec(name)?.[1] ?? [],
  );
  const caption = formatChartCaption(kinds, title, getChildren(plotArea).map(readTitle));

  // Groups `series` by `categories`, since each series of a scatter chart can have different x
  // values.
  const groups = Map.groupBy(series, ({ categories }) => [...categories].join());
  const tables = groups.values().map((group) => {
    const indexes = new Set(
      group.flatMap(({ values }) => [...values.keys()]).sort((a, b) => a - b),
    );
    const rows = indexes
      .values()
      .map((index) => [
        group[0]?.categories.get(index) ?? String(index + 1),
        ...group.map(({ values }) => values.get(index) ?? ''),
      ]);
    return markdown.table([['', ...group.map(({ name }) => name)], ...rows]);
  });
  return [caption, ...tables];
}

function readTitle(owner: XmlElement | undefined) {
  const text = getChild(owner, 'title', 'tx');
  const lines = findAll(text, 'p').map((paragraph) =>
    findAll(paragraph, 't').map(getText).join(''),
  );
  return markdown.oneLine(lines.join(' ') || readSeriesName(text));
}

const readSeriesName = (text: XmlElement | undefined) => findAll(text, 'v').map(getText).join(' ');

/** Values by point index. The levels of a multilevel category are joined, outermost first. */
function readPoints(source: XmlElement | undefined) {
  const cacheFormat = getText(findFirst(source, 'formatCode'));
  const isNumeric = getChildren(source).some(({ name }) => name.startsWith('num'));
  const points = new Map<number, string>();
  for (const point of findAll(source, 'pt')) {
    const { idx, formatCode = cacheFormat } = point.attributes;
    const raw = getText(getChild(point, 'v'));
    const text =
      isNumeric && raw && Number.isFinite(Number(raw))
        ? formatNumber(Number(raw), formatCode)
        : raw;
    const inner = points.get(Number(idx));
    points.set(Number(idx), inner ? `${text} / ${inner}` : text);
  }
  return points;
}
