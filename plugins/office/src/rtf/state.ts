import { getScriptByOffset, type RunFormat } from '../content/paragraph-builder.ts';
import type { HeaderTables } from './header-tables.ts';
import type { ControlWord } from './parse-rtf.ts';

/** The properties that a group inherits, which are restored when the group ends. */
export interface RtfState {
  character: RunFormat & {
    fontNumber?: number;
    insertionAuthor?: number;
    deletionAuthor?: number;
    isInserted?: boolean;
    isDeleted?: boolean;
  };
  paragraph: {
    tableDepth?: number;
    outlineLevel?: number;
    listLevel?: number;
    listNumber?: number;
  };
}

const defaultOffsetHalfPoints = 6;

function getCharacterChange({ word, parameter }: ControlWord): RtfState['character'] | undefined {
  const isOn = parameter !== 0;
  switch (word) {
    case 'b':
      return { isBold: isOn };
    case 'i':
      return { isItalic: isOn };
    case 'strike':
    case 'striked':
      return { isStruck: isOn };
    case 'v':
      return { isHidden: isOn };
    case 'super':
    case 'sub':
      return { script: isOn ? word : undefined };
    case 'nosupersub':
      return { script: undefined };
    case 'up':
    case 'dn':
      return {
        script: getScriptByOffset(
          (parameter ?? defaultOffsetHalfPoints) * (word === 'up' ? 1 : -1),
        ),
      };
    case 'f':
      return { fontNumber: parameter };
    case 'revised':
      return { isInserted: isOn };
    case 'deleted':
      return { isDeleted: isOn };
    case 'revauth':
      return { insertionAuthor: parameter };
    case 'revauthdel':
      return { deletionAuthor: parameter };
    default:
      return undefined;
  }
}

function getParagraphChange(
  { word, parameter }: ControlWord,
  { paragraph }: RtfState,
  tables: HeaderTables,
): RtfState['paragraph'] | undefined {
  switch (word) {
    case 'intbl':
      return { tableDepth: paragraph.tableDepth || 1 };
    case 'itap':
      return { tableDepth: parameter };
    case 's':
      return { outlineLevel: tables.outlineLevelsByStyle.get(parameter) };
    case 'outlinelevel':
      return { outlineLevel: parameter };
    case 'ls':
      return { listNumber: parameter };
    case 'ilvl':
      return { listLevel: parameter };
    default:
      return undefined;
  }
}

/**
 * Returns `state` with the formatting word `control` applied. Other control words have no effect.
 */
export function applyWord(state: RtfState, control: ControlWord, tables: HeaderTables): RtfState {
  if (control.word === 'plain') return { ...state, character: {} };
  if (control.word === 'pard') return { ...state, paragraph: {} };
  const character = getCharacterChange(control);
  if (character) return { ...state, character: { ...state.character, ...character } };
  const paragraph = getParagraphChange(control, state, tables);
  return paragraph ? { ...state, paragraph: { ...state.paragraph, ...paragraph } } : state;
}

export function getRunFormat(
  { character }: RtfState,
  { authors, getFontName, defaultFont }: HeaderTables,
): RunFormat {
  const {
    isInserted,
    isDeleted,
    insertionAuthor,
    deletionAuthor = insertionAuthor,
    fontNumber,
    ...format
  } = character;
  return {
    ...format,
    font: getFontName(fontNumber ?? defaultFont),
    insertedBy: isInserted ? (authors[insertionAuthor ?? -1] ?? '') : undefined,
    deletedBy: isDeleted ? (authors[deletionAuthor ?? -1] ?? '') : undefined,
  };
}
