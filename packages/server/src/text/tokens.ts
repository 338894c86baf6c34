import { getEncoding, initSync } from '@goliapkg/tiktoken-wasm';
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';

const wasmUrl = new URL(import.meta.resolve('@goliapkg/tiktoken-wasm/tiktoken_wasm_bg.wasm'));
initSync({ module: readFileSync(wasmUrl) });
const encoding = getEncoding('o200k_base');

// The tokenizer's memory grows with its longest input and never shrinks, so inputs are split.
const pieceChars = 512;
const maxBlockingChars = 32 * pieceChars;

export function countTokens(text: string) {
  let tokens = 0;
  for (let index = 0; index < text.length; index += pieceChars) {
    tokens += encoding.count(text.slice(index, index + pieceChars));
  }
  return tokens;
}

/** Returns the prefix of `text` that fits in `maxTokens`, ending at a word boundary if possible. */
export function truncateToTokens(text: string, maxTokens: number) {
  let end = 0;
  for (let remainingTokens = maxTokens, step = pieceChars; end < text.length && step >= 8;) {
    const tokens = countTokens(text.slice(end, end + step));
    if (tokens > remainingTokens) step /= 4;
    else [end, remainingTokens] = [end + step, remainingTokens - tokens];
  }
  if (end >= text.length) return text;
  const brokenWord = /(?<=\s)\S{1,24}$|[\ud800-\udbff]$/;
  return text.slice(0, end).replace(brokenWord, '');
}

/**
 * The token count of a section's heading, excluding its label, and so the minimum for a section.
 */
export const sectionOverheadTokens = 6;

/** A plugin may yield a section of any length, so counting yields to other requests. */
export async function countSectionTokens(section: {
  label: string;
  note: string | null;
  text: string;
}) {
  const { label, note, text } = section;
  let tokens = countTokens(label + (note ?? '')) + sectionOverheadTokens;
  for (let index = 0; index < text.length; index += maxBlockingChars) {
    if (index) await setImmediate();
    tokens += countTokens(text.slice(index, index + maxBlockingChars));
  }
  return tokens;
}
