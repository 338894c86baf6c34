import { Refusal, type Picture } from '@satchel/plugin';
import type { FilePart, ModelMessage, ToolModelMessage } from 'ai';
import type { ConnectedModel } from '../models/model.ts';
import { mergeTextPieces } from './attachment-block.ts';
import { createTextPiece, type ImagePiece, type Piece, type Turn } from './conversation.ts';
import { createOmittedImageNote } from './images.ts';

/** The SDK's own base64 encoder is many times slower than Node's. */
export const toFilePart = ({ mediaType, bytes }: Picture) =>
  ({
    type: 'file',
    mediaType,
    data: {
      type: 'data',
      data: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64'),
    },
  }) as const satisfies FilePart;

/** Loads the images of a fitted request. A missing or unreadable image becomes a note. */
export async function toModelMessages(
  turns: Turn[],
  { profile, cacheMark }: ConnectedModel,
  {
    loadImage,
    toolImages,
  }: { loadImage: (piece: ImagePiece) => Promise<Picture>; toolImages: Map<string, Picture[]> },
) {
  const missing = new Set<string>();
  async function loadPiece(piece: Piece) {
    if (piece.type === 'text') return piece;
    try {
      return toFilePart(await loadImage(piece));
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason === 'unavailable') throw error;
      missing.add(piece.file.name);
      return createOmittedImageNote(piece, 'the file is missing or unreadable');
    }
  }

  const messages = await Promise.all(
    turns.map(async (turn): Promise<ModelMessage> => {
      if (turn.role !== 'user') return turn;
      return {
        role: 'user',
        content: mergeTextPieces(await Promise.all(turn.content.map(loadPiece)), '\n\n'),
      };
    }),
  );

  // The last turn's cache mark writes the cache, and the previous one reads the earlier entry.
  const ends = [...messages.entries()].filter(([, { role }]) => role !== 'assistant').slice(-2);
  if (cacheMark)
    for (const [index, message] of ends)
      messages[index] = { ...message, providerOptions: cacheMark };

  const last = messages.at(-1);
  if (last?.role === 'tool' && toolImages.size) {
    if (profile.supportsToolResultImages)
      messages[messages.length - 1] = addToolImages(last, toolImages);
    else {
      const images = [...toolImages.values()].flat().map(toFilePart);
      messages.push({
        role: 'user',
        content: [createTextPiece('[The pictures from the tool results above:]'), ...images],
      });
    }
  }
  return { messages, missing: [...missing] };
}

const addToolImages = (
  message: ToolModelMessage,
  images: Map<string, Picture[]>,
): ToolModelMessage => ({
  ...message,
  content: message.content.map((result) => {
    if (result.type !== 'tool-result' || result.output.type !== 'text') return result;
    const files = images.get(result.toolCallId)?.map(toFilePart);
    return files
      ? {
          ...result,
          output: { type: 'content', value: [createTextPiece(result.output.value), ...files] },
        }
      : result;
  }),
});
