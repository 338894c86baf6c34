import { countTokens } from '../text/tokens.ts';
import type { ResolvedFile } from './resolve-file.ts';

const maxMapTokens = 800;
const maxShareOfBudget = 0.12;
const maxTitleLength = 80;
/** Multiples of this number, modulo 1, are evenly spread however many are taken. */
const goldenRatio = (1 + Math.sqrt(5)) / 2;

/**
 * Lists the headings of a truncated file with their section numbers, within a small part of `share`.
 * Outer headings take precedence, and a level that does not fit is sampled over the whole file.
 */
export function buildFileMap({ info, outline }: ResolvedFile, share: number) {
  const headings = listHeadings(outline);
  const byPriority = [...Map.groupBy(headings, ({ depth }) => depth)]
    .sort(([a], [b]) => a - b)
    .flatMap(([, level]) =>
      level
        .map((heading, index) => ({ heading, order: (index * goldenRatio) % 1 }))
        .sort((a, b) => a.order - b.order),
    );

  const formatTitle = (extent: string) =>
    `[Map of the whole file: ${extent} headings, each after its ${info.unit} number.]`;
  const budget = Math.min(maxMapTokens, share * maxShareOfBudget);
  const selected = new Set<(typeof headings)[number]>();
  let tokens = countTokens(formatTitle('some of its'));
  for (const { heading } of byPriority) {
    const lineTokens = countTokens(heading.line) + 1;
    if (tokens + lineTokens > budget) break;
    tokens += lineTokens;
    selected.add(heading);
  }
  if (selected.size < 2) return undefined;
  const lines = headings.filter((heading) => selected.has(heading)).map(({ line }) => line);
  const title = formatTitle(selected.size < headings.length ? 'some of its' : 'its');
  return { text: [title, ...lines, '[End of the map.]'].join('\n'), tokens };
}

/** Lists each heading once, at the section where it starts. */
function listHeadings(outline: ResolvedFile['outline']) {
  return outline.flatMap(({ number, headingPath }, index) => {
    const previous = outline[index - 1]?.headingPath ?? [];
    const firstNewDepth = headingPath.findIndex((title, depth) => title !== previous[depth]);
    if (firstNewDepth < 0) return [];
    return [...headingPath.entries()].slice(firstNewDepth).map(([depth, title]) => {
      const shortTitle = title.replace(/\s+/g, ' ').slice(0, maxTitleLength).toWellFormed();
      return { depth, line: `${number} ${'#'.repeat(depth + 1)} ${shortTitle}` };
    });
  });
}
