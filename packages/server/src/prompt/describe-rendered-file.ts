import { estimateImageTokens } from './budgets.ts';
import type { PromptSettings } from './conversation.ts';
import { getImagePieces, type RenderedFile } from './message-files.ts';

/** Summarizes a rendered file for the preview API and for `satchel inspect`. */
export function describeRenderedFile(settings: PromptSettings, file: RenderedFile) {
  const { info, pieces, textTokens, sectionsShown, isCut, imageCount, replacedImageCount } = file;
  const images = getImagePieces(pieces);
  return {
    id: info.id,
    tokens: images.reduce(
      (sum, { stored }) => sum + estimateImageTokens(settings, stored),
      textTokens,
    ),
    sectionsShown,
    /** How many of `sectionsShown` are placeholders for deferred sections, such as pending OCR. */
    placeholderCount: file.placeholderCount,
    isCut,
    picturesShown: images.length,
    /** The prompt has a marker, and the model can view the images through a tool. */
    picturesByTool: replacedImageCount,
    picturesLeftOut: imageCount - replacedImageCount - images.length,
    pieces: pieces.map((piece) => {
      if (piece.type === 'text') return piece;
      const { width, height } = piece.stored;
      return { type: piece.type, section: piece.section, width, height };
    }),
  };
}
