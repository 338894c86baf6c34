import { Refusal } from '@satchel/plugin';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';

/** LibreChat nests two levels for each message. */
const maxDepth = 50_000;
/** The estimated memory overhead of a value, excluding its text. */
const valueBytes = 32;

const packed = { endKey: 'keyValue', endString: 'stringValue', endNumber: 'numberValue' } as const;

const createInvalidJsonRefusal = () =>
  new Refusal('unreadable', 'It is not valid JSON, or it is cut short.');

/**
 * Streams the records of a JSON file: the items of the top-level array or of `conversations`, or
 * else the single value. A record over `maxBytes` is truncated.
 */
export async function* readJsonRecords(bytes: AsyncIterable<Uint8Array>, maxBytes: number) {
  let record = new Assembler();
  let [depth, listDepth, weight, text] = [0, 0, 0, ''];

  for await (const tokens of readJsonTokens(bytes)) {
    for (const token of tokens) {
      const { name } = token;
      if (name === 'startKey' || name === 'startString' || name === 'startNumber') continue;
      if (name === 'stringChunk' || name === 'numberChunk') {
        if ((weight += token.value.length) <= maxBytes) text += token.value;
        continue;
      }
      if (name === 'startArray' && !listDepth) {
        if (!depth || (depth === 1 && record.key === 'conversations')) {
          [record, weight, listDepth] = [new Assembler(), 0, ++depth];
          continue;
        }
      }
      if (name === 'endArray' && depth === listDepth) return;
      if (name === 'startArray' || name === 'startObject') depth++;
      if (name === 'endArray' || name === 'endObject') depth--;

      if ((weight += valueBytes) <= maxBytes) {
        const isText = name === 'endKey' || name === 'endString' || name === 'endNumber';
        record.consume(isText ? { name: packed[name], value: text } : token);
      }
      text = '';
      if (depth > listDepth) continue;
      yield { value: record.dropToLevel(1).current, isTruncated: weight > maxBytes };
      if (!listDepth) return;
      [record, weight] = [new Assembler(), 0];
    }
  }
  throw createInvalidJsonRefusal();
}

async function* readJsonTokens(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Token[]> {
  // Strings are streamed in chunks, so that an oversized one is never fully buffered.
  const tokenize = jsonParser({ packValues: false, maxDepth });
  const decoder = new TextDecoder();
  for await (const chunk of bytes) {
    let tokens;
    try {
      tokens = tokenize(decoder.decode(chunk, { stream: true }));
    } catch {
      throw createInvalidJsonRefusal();
    }
    if (typeof tokens !== 'symbol') yield tokens.values;
  }
}
