import { defineTool, sectionHeading, type ChatFiles, type Passage } from '@satchel/plugin';
import { z } from 'zod';

const maxPassages = 8;
const tokensPerPassage = 350;
/** Covers the notes around the passages. */
const noteTokens = 100;

export const searchAttachments = defineTool({
  description:
    "Finds the passages of the attached files that best match some words. Use the file's language and wording.",
  input: z.object({
    query: z.string().max(4000),
    attachmentId: z.string().nullish().describe('Leave out to search every file'),
    path: z.string().nullish().describe('A file inside it'),
    exact: z.boolean().nullish().describe('List every occurrence of the query as it is spelled'),
    cursor: z.coerce.number().int().min(0).nullish(),
  }),
  isReadOnly: true,

  async run({ query, attachmentId, path, exact, cursor }, { files, maxTokens }) {
    const result = await files.search(query, {
      attachmentId: attachmentId || undefined,
      range: attachmentId ? await files.findEntry(attachmentId, path) : undefined,
      exact: exact ?? false,
      offset: cursor ?? 0,
      limit: Math.max(1, Math.min(maxPassages, Math.floor(maxTokens / tokensPerPassage))),
      maxTokens: maxTokens - noteTokens,
    });
    const warnings = result.unfinished.map(
      ({ name }) =>
        `[Only part of ${JSON.stringify(name)} has been read, so the rest was not searched.]`,
    );
    const bySection = Map.groupBy(result.passages, formatSource);
    const found = [...bySection].map(([source, passages]) =>
      [source, ...passages.map(({ text }) => text)].join('\n'),
    );
    const summary = describeMatches(result, !!exact, cursor ?? 0);
    return { text: [...warnings, `[${summary}]`, ...found].join('\n\n') };
  },
});

const formatSource = ({ attachment, section }: Passage) =>
  `[From ${JSON.stringify(attachment.name)}, attachment ${attachment.id}:] ${sectionHeading(section)}`;

function describeMatches(
  { passages, matchCount, isEstimate, nextOffset }: Awaited<ReturnType<ChatFiles['search']>>,
  isExact: boolean,
  offset: number,
) {
  if (!passages.length) return offset ? 'No more matches.' : 'No passage matches. Try other words.';
  const continuation = nextOffset ? ` For more, call again with cursor ${nextOffset}.` : '';
  if (isExact)
    return `Occurrences: ${matchCount}. Shown: ${offset + 1}–${nextOffset ?? matchCount}.${continuation}`;
  const count = `${isEstimate ? 'about ' : ''}${matchCount}`;
  return `Sections with any of the words: ${count}. Shown: one passage each from the best ${offset + 1}–${offset + passages.length}.${continuation} To list or count every occurrence, set exact.`;
}
