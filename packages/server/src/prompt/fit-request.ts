import type { Picture } from '@satchel/plugin';
import { joinTextParts } from '../db/message-parts.ts';
import { callWithBlockingTimeout } from '../runtime/timeouts.ts';
import { countTokens } from '../text/tokens.ts';
import {
  createTextPiece,
  type Conversation,
  type HistoryMessage,
  type ImagePiece,
  type Piece,
  type PromptSettings,
  type Turn,
} from './conversation.ts';
import {
  describeDeletedFiles,
  getImagePieces,
  renderMessageFiles,
  type RenderedFile,
} from './message-files.ts';
import {
  computeEvictions,
  getImageCost,
  getPieceCost,
  createOmittedImageNote,
  sumCosts,
} from './images.ts';
import { renderPassages } from './passages.ts';
import { buildReplyTurns } from './reply-turns.ts';
import { splitAtSummary, formatSummary } from './summaries.ts';

export type FittedRequest = ReturnType<typeof fitRequest>;

/** Covers the role markers, a date and a closing note. */
const turnTokens = 16;

/**
 * Builds the request for a conversation. It is pure, and a new message only appends to the result
 * unless it evicts images. `toolImages` are the images from the last step's tool results.
 */
export function fitRequest(
  settings: PromptSettings,
  { messages, files, passages }: Conversation,
  toolImages: Picture[] = [],
) {
  const { covered, summary, recent } = splitAtSummary(messages, settings.model);
  const renderAllFiles = () =>
    recent.map((message) =>
      message.role === 'user' ? renderMessageFiles(settings, files, message) : [],
    );
  const rendered = files.size
    ? callWithBlockingTimeout("A plugin's render", renderAllFiles)
    : renderAllFiles();
  const toolCost = sumCosts(
    toolImages.map((image) => getImageCost(settings, { ...image, size: image.bytes.length })),
  );
  const { leftOut: omitted, newlyEvicted } = findOmittedImages(
    settings,
    recent,
    rendered,
    toolCost,
  );
  const replaceOmittedImage = (piece: Piece) => {
    const reason = piece.type === 'picture' && omitted.get(piece);
    return reason ? createOmittedImageNote(piece, reason) : piece;
  };

  let lastDay: string | undefined;
  const entries = recent.map((message, index) => {
    const attached = (rendered[index] ?? []).map((file) => ({
      ...file,
      pieces: file.pieces.map(replaceOmittedImage),
    }));
    const found = renderPassages(passages?.get(message.id) ?? []);
    const pieces = [...attached.flatMap((file) => file.pieces), ...found.pieces];
    const cost = sumCosts(getImagePieces(pieces).map((piece) => getPieceCost(settings, piece)));
    const tokens = attached.reduce(
      (sum, file) => sum + file.textTokens,
      turnTokens + message.tokens + cost.tokens + found.tokens,
    );
    if (message.role === 'assistant')
      return { message, attached, tokens, load: cost, turns: buildReplyTurns(settings, message) };
    const date = message.day === lastDay ? [] : [createTextPiece(`[Date: ${message.day}]`)];
    lastDay = message.day;
    const text = joinTextParts(message.parts);
    const content = [
      ...date,
      ...describeDeletedFiles(files, message),
      ...pieces,
      ...(text.trim() ? [createTextPiece(text)] : []),
    ];
    const turn: Turn = {
      role: 'user',
      content: content.length ? content : [createTextPiece('[Empty message.]')],
    };
    return { message, attached, tokens, load: cost, turns: [turn] };
  });

  // An imported chat may open with a reply, which some providers refuse.
  const opening = summary
    ? formatSummary(summary, covered)
    : recent[0]?.role === 'assistant'
      ? '[Start of the chat.]'
      : '';
  const projectPieces = settings.project?.pieces.map(replaceOmittedImage) ?? [];
  const projectCost = sumCosts(
    getImagePieces(projectPieces).map((piece) => getPieceCost(settings, piece)),
  );
  const turns = mergeAdjacentTurns([
    ...(projectPieces.length ? [{ role: 'user' as const, content: projectPieces }] : []),
    ...(opening ? [{ role: 'user' as const, content: [createTextPiece(opening)] }] : []),
    ...entries.flatMap((entry): Turn[] => entry.turns),
  ]);
  const imageCost = sumCosts([toolCost, projectCost, ...entries.map(({ load: cost }) => cost)]);
  return {
    turns,
    /** The messages after the summary, each with its rendered files and its cost. */
    entries,
    shownFiles: entries.flatMap(({ attached }) => attached),
    summary,
    tokens: entries.reduce(
      (sum, { tokens }) => sum + tokens,
      countTokens(opening) + toolCost.tokens,
    ),
    imageBytes: imageCost.base64Bytes,
    imageCount: imageCost.count,
    /** The names of the files whose images the latest user message evicted. */
    evicted: [...new Set(newlyEvicted.map(({ file }) => file.name))],
  };
}

function findOmittedImages(
  settings: PromptSettings,
  messages: HistoryMessage[],
  rendered: RenderedFile[][],
  toolCost: ReturnType<typeof sumCosts>,
) {
  const omitted = new Map<ImagePiece, string>();
  const refusedBefore = messages.findLastIndex(
    ({ model, parts }) =>
      model === settings.model.id &&
      parts.some((part) => part.type === 'notice' && part.kind === 'images_left_out'),
  );
  // The project's images are the oldest group, so a message's group is at its index plus one.
  const groups = [settings.project ? [settings.project] : [], ...rendered].map((files, index) => {
    const all = files.flatMap(({ pieces }) => getImagePieces(pieces));
    if (index <= refusedBefore)
      for (const piece of all) omitted.set(piece, 'the provider refused a picture');
    const images = index <= refusedBefore ? [] : all;
    return { images, cost: sumCosts(images.map((piece) => getPieceCost(settings, piece))) };
  });
  const evicted = computeEvictions(settings, [...groups, { images: [], cost: toolCost }]);
  for (const piece of evicted.flat()) omitted.set(piece, 'it made room for newer pictures');
  return {
    leftOut: omitted,
    newlyEvicted: evicted[messages.findLastIndex(({ role }) => role === 'user') + 1] ?? [],
  };
}

function mergeAdjacentTurns(turns: Turn[]) {
  const joined: Turn[] = [];
  for (const turn of turns) {
    const last = joined.at(-1);
    if (last?.role === turn.role)
      joined[joined.length - 1] = {
        role: turn.role,
        content: [...last.content, ...turn.content],
      } as Turn;
    else joined.push(turn);
  }
  return joined;
}

/** Whether the request plus `headroom` tokens exceeds `tokenBudget` or `maxRequestBytes`. */
export function isOverLimit(
  { tokenBudget, limits, instructions }: PromptSettings,
  { tokens, turns, imageBytes: pictureBytes }: FittedRequest,
  headroom = 0,
) {
  // This includes the image references, which are larger than the images' JSON framing.
  const textBytes = Buffer.byteLength(JSON.stringify([instructions, turns]));
  return (
    tokens + headroom > tokenBudget || textBytes + pictureBytes > limits.maxRequestBytes * 0.98
  );
}
