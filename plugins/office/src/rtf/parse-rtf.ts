import { createTooComplexRefusal } from '../refusals.ts';

export interface ControlWord {
  word: string;
  parameter?: number;
}

/** A string contains undecoded bytes, one in each character. */
export type RtfNode = RtfGroup | ControlWord | string;
export type RtfGroup = RtfNode[];

const maxDepth = 500;

export const isControlWord = (node: RtfNode | undefined): node is ControlWord =>
  typeof node === 'object' && !Array.isArray(node);

/** Returns the root group. For a truncated file it is partial, and `isComplete` is false. */
export function parseRtf(bytes: Uint8Array) {
  const source = Buffer.from(bytes).toString('latin1');
  const token = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\([^])|([{}])|([^\\{}\r\n]+)|[\r\n]+/y;
  const root: RtfGroup = [];
  const ancestors: { group: RtfGroup; fallbackLength: number }[] = [];
  // A `\u` character is followed by `fallbackLength` bytes for parsers without Unicode support.
  let current = { group: root, fallbackLength: 1 };
  let pendingSkip = 0;

  function appendBytes(text: string) {
    const kept = text.slice(pendingSkip);
    pendingSkip = Math.max(0, pendingSkip - text.length);
    const last = current.group.at(-1);
    if (typeof last === 'string') current.group[current.group.length - 1] = last + kept;
    else if (kept) current.group.push(kept);
  }

  token.lastIndex = 1;
  for (let match; (match = token.exec(source));) {
    const [, word, digits, hex, symbol, brace, text] = match;
    const parameter = digits === undefined ? undefined : Number(digits);
    if (hex) appendBytes(String.fromCharCode(Number.parseInt(hex, 16)));
    else if (text ?? (symbol && '\\{}'.includes(symbol))) appendBytes(text ?? symbol ?? '');
    else if (word === 'uc') current.fallbackLength = parameter ?? 1;
    else if (word === 'bin') {
      const start = token.lastIndex;
      token.lastIndex += Math.max(0, parameter ?? 0);
      current.group.push(
        Buffer.from(source.slice(start, token.lastIndex), 'latin1').toString('hex'),
      );
    } else if (word ?? symbol) {
      current.group.push({ word: word ?? symbol ?? '', parameter });
      pendingSkip = word === 'u' ? current.fallbackLength : 0;
    } else if (brace === '{') {
      if (ancestors.push(current) > maxDepth) throw createTooComplexRefusal();
      const group: RtfGroup = [];
      current.group.push(group);
      [current, pendingSkip] = [{ ...current, group }, 0];
    } else if (brace) {
      const parent = ancestors.pop();
      // Some producers close the root group prematurely, and emit more text after it.
      if (!parent && !/\\par\b/.test(source.slice(token.lastIndex)))
        return { root, isComplete: true };
      [current, pendingSkip] = [parent ?? current, 0];
    }
  }
  return { root, isComplete: false };
}

/** Returns the control word that identifies a group's destination, after an optional `\*`. */
export function getDestination([first, second]: RtfGroup) {
  const isOptional = isControlWord(first) && first.word === '*';
  const node = isOptional ? second : first;
  return { name: isControlWord(node) ? node.word : '', isOptional };
}

export const getGroups = (group: RtfGroup | undefined) =>
  group?.filter((node) => Array.isArray(node)) ?? [];

/** Finds the outermost groups in `group` whose destination is `name`, at any depth. */
export const findGroups = (group: RtfGroup | undefined, name: string): RtfGroup[] =>
  getGroups(group).flatMap((child) =>
    getDestination(child).name === name ? [child] : findGroups(child, name),
  );

export const findGroup = (group: RtfGroup | undefined, name: string) =>
  findGroups(group, name).at(0);

export const getParameter = (group: RtfGroup | undefined, word: string) =>
  group?.filter(isControlWord).find((node) => node.word === word)?.parameter;

export const getRawText = (group: RtfGroup | undefined) =>
  group?.filter((node) => typeof node === 'string').join('') ?? '';
