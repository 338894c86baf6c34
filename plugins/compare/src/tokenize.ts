/** A text as words, numbers and punctuation marks. Equal tokens have equal ids. */
export interface TokenizedText {
  text: string;
  ids: Uint32Array;
  /** The offset of each token in `text`. */
  offsets: Uint32Array;
}

const unspaced = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`;
const run = String.raw`[[\p{L}\p{M}\p{N}]--${unspaced}]+`;
const joiner = String.raw`(?<=\d)[.,](?=\d)|(?<=\p{L})(?:['’]|-(?:[ \t]*\n\s*)?)(?=\p{L})`;
const tokenPattern = new RegExp(String.raw`${run}(?:(?:${joiner})${run})*|\S`, 'gv');
const lineEndHyphen = /-\s+/g;

/** Tokenizes two texts with one vocabulary. */
export function tokenizeTexts(...texts: [string, string]): [TokenizedText, TokenizedText] {
  const idsByToken = new Map<string, number>();
  const getId = (token: string) => idsByToken.getOrInsert(token, idsByToken.size);
  const brokenWords: { ids: Uint32Array; index: number; token: string }[] = [];

  function tokenizeText(text: string) {
    // No text has more tokens than characters, and the unused pages are never committed.
    const [ids, offsets] = [new Uint32Array(text.length), new Uint32Array(text.length)];
    let count = 0;
    for (const { 0: token, index } of text.matchAll(tokenPattern)) {
      if (token.includes('\n')) brokenWords.push({ ids, index: count, token });
      ids[count] = getId(token);
      offsets[count++] = index;
    }
    return { text, ids: ids.subarray(0, count), offsets: offsets.subarray(0, count) };
  }

  const [before, after] = [tokenizeText(texts[0]), tokenizeText(texts[1])];
  // A hyphen at a line end belongs to the word only if either text has the word with it elsewhere.
  for (const { ids, index, token } of brokenWords)
    ids[index] =
      idsByToken.get(token.replace(lineEndHyphen, '-')) ?? getId(token.replace(lineEndHyphen, ''));
  return [before, after];
}
