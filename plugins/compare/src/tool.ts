import { defineTool, sectionHeading } from '@satchel/plugin';
import { compareFiles, comparisonInput, type Caveat, type Comparison } from './compare-files.ts';
import type { Passage } from './passages.ts';

const caveatTexts: Record<Caveat, string> = {
  incomplete: 'has not been read to its end, so its missing text shows as a difference',
  unread: 'has parts that could not be read, which are not compared',
  images: 'has pictures, which are not compared',
  tracked_changes: 'is compared with its tracked changes accepted',
};

export const compareAttachments = defineTool({
  description:
    'Lists every word that differs between two attached documents, of any length and format.',
  input: comparisonInput,

  async run(input, { files, maxTokens }) {
    // A character of Chinese is about one token, so the page fits in any script.
    const comparison = await compareFiles(files, input, maxTokens);
    const { passages, nextCursor } = comparison;
    const ending = nextCursor ? [`[There is more. Call again with cursor ${nextCursor}.]`] : [];
    return {
      text: [formatSummary(comparison), ...passages.map(formatPassage), ...ending].join('\n\n'),
    };
  },
});

function formatSummary({ before, after, changeCount }: Comparison) {
  const [oldName, newName] = [before, after].map(({ name }) => JSON.stringify(name));
  const summary = changeCount
    ? `[Changes: ${changeCount}. <del> is only in ${oldName}, and <ins> only in ${newName}. The person sees this redline.]`
    : `[${oldName} and ${newName} have the same words.]`;
  const caveats = [before, after].flatMap(({ name, caveats }) =>
    caveats.map((caveat) => `[${JSON.stringify(name)} ${caveatTexts[caveat]}.]`),
  );
  return [summary, ...caveats].join('\n');
}

function formatPassage({ before, after, segments }: Passage) {
  const heading =
    before && after
      ? `${sectionHeading(before.section)} → ${sectionHeading(after.section)}`
      : '[Page headers and footers]';
  const text = segments.map(({ kind, text }) =>
    kind === 'same' ? text : `<${kind}>${text}</${kind}>`,
  );
  return `${heading}\n${text.join('')}`;
}
