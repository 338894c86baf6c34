import type { AttachmentInfo } from '@satchel/plugin';
import { createTextPiece, type Piece, type TextPiece } from './conversation.ts';

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeAttribute = (value: string) =>
  value.replace(/[&<>"]/g, (mark) => entities[mark] ?? mark);

/** Escapes only `<attachment` tags, so that `text` cannot open or close a block. */
export const escapeBody = (text: string) =>
  text.replace(/<(?=[\s/]*attachment(?![\w-]))/gi, '&lt;');

/** The form in which notes refer to a file. */
export const formatFileReference = ({ name, id }: Pick<AttachmentInfo, 'name' | 'id'>) =>
  `${escapeBody(JSON.stringify(name))}, attachment ${id}`;

const isTextPiece = (piece: { type: string } | undefined): piece is TextPiece =>
  piece?.type === 'text';

/** Merges adjacent text pieces, joined by `separator`. */
export function mergeTextPieces<Item extends { type: string }>(pieces: Item[], separator = '\n') {
  const joined: (Item | TextPiece)[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (isTextPiece(last) && isTextPiece(piece)) {
      joined.splice(
        -1,
        1,
        createTextPiece(last.text + (last.text.endsWith(separator) ? '' : separator) + piece.text),
      );
    } else joined.push(piece);
  }
  return joined;
}

export const escapeTextPieces = (pieces: Piece[]): Piece[] =>
  mergeTextPieces(pieces).map((piece) =>
    piece.type === 'text' ? createTextPiece(escapeBody(piece.text)) : piece,
  );

export function buildAttachmentBlock(
  { id, name, mediaType, size }: AttachmentInfo,
  body: Piece[],
): Piece[] {
  const opening = `<attachment id="${id}" name="${escapeAttribute(name)}" type="${escapeAttribute(mediaType)}" size="${size}">`;
  return mergeTextPieces([
    createTextPiece(opening),
    ...escapeTextPieces(body),
    createTextPiece('</attachment>'),
  ]);
}
