import { decodeTextFile, Refusal } from '@satchel/plugin';
import { stripVTControlCharacters } from 'node:util';

/** Decodes a text file, without terminal colour codes. */
export function readText(bytes: Uint8Array, chosenEncoding?: string) {
  const { text: decoded, encoding, notes } = decodeTextFile(bytes, chosenEncoding);
  const text = decoded.includes('\x1b') ? stripVTControlCharacters(decoded) : decoded;
  if (bytes.length && !/\S/.test(text)) {
    throw new Refusal('empty', 'It holds only blank space. Check that it was saved.');
  }
  if (text.length < decoded.length) notes.push('Terminal colour codes were left out.');
  return { text, encoding, notes };
}
