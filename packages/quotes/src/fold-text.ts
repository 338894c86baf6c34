import { maskMarkup } from './markup.ts';

/** UTF-16 offsets. `end` is exclusive. */
export interface TextRange {
  start: number;
  end: number;
}

/** Text without the differences that matching ignores. */
export interface FoldedText {
  text: string;
  /** The original text, with its markup masked. */
  source: string;
  /** For each character of `text`, its offset in `source`. */
  offsets: number[];
}

const invisible = /[\p{Cf}\ufe0f]/u;
/** Whitespace, and the Markdown characters for emphasis, code, escapes and table cells. */
const separator = /[\s*_`\\|]/;
const quotationMark = /['"‘’‚‛“”„‟«»‹›「」『』ʼ＂＇]/;
const dash = /[\p{Pd}−]/u;
/** Superscripts and fractions stay as they are, so that 10² is not 102. */
const numberForm = /\p{No}/u;
const letter = /[\p{L}\p{M}]/u;
const accents = /[\u0300-\u036f\u064b-\u0652\u05b0-\u05bd]/g;
const digit = /\d/;

const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string) {
  if (invisible.test(character)) return '';
  if (separator.test(character)) return ' ';
  if (quotationMark.test(character)) return '"';
  if (dash.test(character)) return '-';
  if (numberForm.test(character)) return character;
  // The upper case maps "ß" to "SS", and both forms of sigma to one.
  return character.normalize('NFKD').toUpperCase().toLowerCase();
}

function getFoldedCharacter(character: string) {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) foldedCharacters.set(character, (folded = foldCharacter(character)));
  return folded;
}

/**
 * Removes case, whitespace, hyphenation, markup and the style of quotation marks. A space remains
 * between digits, and a hyphen before one, since they change a number.
 */
export function foldText(original: string, { ignoreAccents = false } = {}): FoldedText {
  const source = maskMarkup(original);
  const characters: string[] = [];
  const offsets: number[] = [];
  let hasSeparator = false;
  let offset = 0;
  for (const character of source) {
    const form = getFoldedCharacter(character);
    const folded = ignoreAccents ? form.replace(accents, '') : form;
    if (folded === ' ') hasSeparator = true;
    else if (folded) {
      const last = characters.at(-1) ?? '';
      if (hasSeparator && digit.test(last) && digit.test(folded)) {
        characters.push(' ');
        offsets.push(offset - 1);
      } else if (last === '-' && letter.test(folded)) {
        characters.pop();
        offsets.pop();
      }
      characters.push(folded);
      for (let index = 0; index < folded.length; index++) offsets.push(offset);
      hasSeparator = false;
    }
    offset += character.length;
  }
  return { text: characters.join(''), source, offsets };
}

/** Maps a range of `folded.text` to its range in `folded.source`. */
export function toSourceRange({ source, offsets }: FoldedText, { start, end }: TextRange) {
  const lastOffset = offsets[end - 1] ?? 0;
  const isAstral = (source.codePointAt(lastOffset) ?? 0) > 0xffff;
  return { start: offsets[start] ?? 0, end: lastOffset + (isAstral ? 2 : 1) };
}
