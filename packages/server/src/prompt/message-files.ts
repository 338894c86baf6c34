import type { PromptPart } from '@satchel/plugin';
import { getAttachmentParts } from '../db/message-parts.ts';
import { callWithBlockingTimeout } from '../runtime/timeouts.ts';
import { buildAttachmentBlock, escapeTextPieces, formatFileReference } from './attachment-block.ts';
import {
  allocateFairShares,
  getMaxMessageTokens,
  estimateImageTokens,
  getDefaultMessageTokens,
} from './budgets.ts';
import {
  createTextPiece,
  type Conversation,
  type HistoryMessage,
  type ImagePiece,
  type Piece,
  type PromptSettings,
} from './conversation.ts';
import { buildEntryTree } from './entry-tree.ts';
import { buildFileParts } from './file-parts.ts';
import { fitMessageImages, createOmittedImageNote } from './images.ts';
import { resolveFile, type ResolvedFile } from './resolve-file.ts';
import { buildTableHeader, tableSampleTokens } from './table-header.ts';

export type RenderedFile = ReturnType<typeof renderMessageFiles>[number];

/** Covers the `<attachment>` tags and the truncation notes. */
const framingTokens = 150;
/** Covers any note or marker that replaces an image. */
const placeholderTokens = 60;

/** The most tokens of a file that a message can show. */
export const getMaxFileTokens = (settings: PromptSettings, { whole }: { whole?: boolean }) =>
  Math.min(getMaxMessageTokens(settings), whole ? Infinity : settings.limits.maxFileTokens);

/** Renders the files of `message`. The result does not depend on later messages. */
export function renderMessageFiles(
  settings: PromptSettings,
  files: Conversation['files'],
  message: Pick<HistoryMessage, 'parts' | 'tokens'>,
) {
  const attached = getAttachmentParts(message.parts).flatMap((part, _, { length }) => {
    const file = files.get(part.id);
    if (!file) return [];
    const tableHeader = buildTableHeader(settings, file, length);
    const entryTree = buildEntryTree(settings, file, length);
    return [resolveFile(file, part, settings.model, tableHeader, entryTree)];
  });
  const shares = allocateFileBudgets(settings, attached, message.tokens);
  const drafts = attached.map((file, index) => {
    const { parts, ...shown } = buildFileParts(file, shares[index] ?? 0);
    const rendered = callWithBlockingTimeout("A plugin's render", () =>
      settings.plugins.reduce(
        (last, plugin) => plugin.render?.(last, file.info, settings.model) ?? last,
        parts,
      ),
    );
    const imageCount = parts.filter(({ type }) => type === 'picture').length;
    const isImage =
      imageCount > 0 && !file.entryTree && !parts.some(({ type }) => type === 'content');
    const pieces = rendered.flatMap((rendering) => toPieces(file, rendering));
    return { ...shown, info: file.info, imageCount, isImage, pieces };
  });

  const requested = drafts.flatMap(({ pieces }) => getImagePieces(pieces));
  const fitted = fitMessageImages(settings, settings.model.vision ? requested : []);
  const reason = settings.model.vision
    ? 'the model takes no more pictures at once'
    : 'this model cannot see pictures';
  return drafts.map(({ isImage, tokens, ...draft }) => {
    const body = draft.pieces.map((piece) =>
      piece.type === 'text' ? piece : (fitted.get(piece) ?? createOmittedImageNote(piece, reason)),
    );
    const caption = getImagePieces(body).length
      ? [createTextPiece(`[Image ${formatFileReference(draft.info)}, ${draft.info.mediaType}]`)]
      : [];
    return {
      ...draft,
      pieces: isImage
        ? escapeTextPieces([...caption, ...body])
        : buildAttachmentBlock(draft.info, body),
      /** Excludes image tokens, because images may be evicted later. */
      textTokens: tokens + (isImage ? 0 : framingTokens) + draft.imageCount * placeholderTokens,
      /** Images that a plugin's `render` replaced, for example with the viewer's marker. */
      replacedImageCount: draft.imageCount - getImagePieces(draft.pieces).length,
    };
  });
}

/** Returns a note for each file of `message` that its owner has since deleted. */
export const describeDeletedFiles = (files: Conversation['files'], { parts }: HistoryMessage) =>
  getAttachmentParts(parts)
    .filter(({ id }) => !files.has(id))
    .map((part) => createTextPiece(`[The file ${formatFileReference(part)}, has been deleted.]`));

export const getImagePieces = (pieces: Piece[]) =>
  pieces.filter((piece) => piece.type === 'picture');

function toPieces({ info, sections }: ResolvedFile, part: PromptPart): Piece[] {
  if (part.type !== 'picture') return part.text ? [createTextPiece(part.text)] : [];
  const stored = sections[part.section - 1]?.image;
  return stored
    ? [
        {
          type: 'picture',
          file: info,
          section: part.section,
          stored,
          maxBytes: stored.size,
        } satisfies ImagePiece,
      ]
    : [];
}

/** Splits the default budget among all files, and then the remainder among those with `whole`. */
function allocateFileBudgets(
  settings: PromptSettings,
  attached: ResolvedFile[],
  textTokens: number,
) {
  const { limits, model, tokenBudget } = settings;
  const images = attached.flatMap((file) =>
    file.sections.flatMap(({ tokensBefore, image }) =>
      image && tokensBefore < getMaxFileTokens(settings, file) ? [image] : [],
    ),
  );
  const visibleImages = model.vision ? images.slice(0, model.maxImages) : [];
  const imageTokens = Math.min(
    tokenBudget / 2,
    visibleImages.reduce((sum, image) => sum + estimateImageTokens(settings, image), 0),
  );
  const headerTokens = attached.reduce(
    (sum, file) => sum + (file.tableHeader?.tokens ?? 0) + (file.entryTree?.tokens ?? 0),
    0,
  );
  const reservedTokens =
    textTokens +
    imageTokens +
    headerTokens +
    attached.length * framingTokens +
    images.length * placeholderTokens;
  const maxTokens = getMaxMessageTokens(settings) - reservedTokens;

  const defaultDemands = attached.map(({ read, tableHeader, entryTree }) => {
    const isSampled =
      tableHeader && !entryTree && (read.tokens > limits.maxFileTokens || read.state !== 'done');
    return Math.min(read.tokens, limits.maxFileTokens, isSampled ? tableSampleTokens : Infinity);
  });
  // Reserves enough tokens for each image's label, so that text never displaces an image.
  const minTokens = attached.length * placeholderTokens;
  const defaultShares = allocateFairShares(
    defaultDemands,
    Math.min(
      limits.maxMessageTokens,
      Math.max(minTokens, Math.min(getDefaultMessageTokens(settings), maxTokens)),
    ),
  );
  const extraDemands = attached.map(({ whole, read }, index) =>
    whole ? read.tokens - (defaultShares[index] ?? 0) : 0,
  );
  const extraShares = allocateFairShares(
    extraDemands,
    maxTokens - defaultShares.reduce((sum, share) => sum + share, 0),
  );
  return defaultShares.map((share, index) => share + (extraShares[index] ?? 0));
}
