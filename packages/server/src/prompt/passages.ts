import { sectionHeading, type Passage } from '@satchel/plugin';
import { countTokens } from '../text/tokens.ts';
import { buildAttachmentBlock } from './attachment-block.ts';
import { createTextPiece } from './conversation.ts';

const introduction =
  '[Passages of this file that match the message below. They are not all of it.]';

/** Renders the search results that accompany a message, with one block for each file. */
export function renderPassages(passages: Passage[]) {
  const pieces = [...Map.groupBy(passages, ({ attachment }) => attachment.id).values()].flatMap(
    (group) => {
      const texts = group
        .toSorted((a, b) => a.section.number - b.section.number)
        .map(({ section, text }) => `${sectionHeading(section)}\n${text}`);
      const body = [introduction, ...texts].map(createTextPiece);
      return group[0] ? buildAttachmentBlock(group[0].attachment, body) : [];
    },
  );
  const texts = pieces.flatMap((piece) => (piece.type === 'text' ? piece.text : []));
  return { pieces, tokens: countTokens(texts.join('\n')) };
}
