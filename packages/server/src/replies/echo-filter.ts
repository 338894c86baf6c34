import { escapeAttribute } from '../prompt/attachment-block.ts';

const opening = '<attachment';
const closing = /<\/attachment\s*>/i;
const longestTag = 2000;

/**
 * Removes echoed `<attachment>` blocks of `files` from streamed model output, at any chunk
 * boundary. Text that may belong to a block is buffered until that is decided.
 */
export function createEchoFilter(files: readonly { id: string; name: string }[]) {
  const identifiers = files.flatMap(({ id, name }) => [
    id,
    `name="${name}"`,
    `name="${escapeAttribute(name)}"`,
    `name='${name}'`,
  ]);
  let buffer = '';
  let inBlock = false;
  /** The offset up to which an open block has been searched for its closing tag. */
  let searched = 0;

  function drainBuffer() {
    let output = '';
    const emitText = (length: number) => {
      output += buffer.slice(0, length);
      buffer = buffer.slice(length);
    };
    while (buffer) {
      if (inBlock) {
        const from = Math.max(0, searched - 64);
        const end = closing.exec(buffer.slice(from));
        searched = end ? 0 : buffer.length;
        if (!end) break;
        [buffer, inBlock] = [buffer.slice(from + end.index + end[0].length), false];
        continue;
      }
      emitText(buffer.includes('<') ? buffer.indexOf('<') : buffer.length);
      if (!opening.startsWith(buffer.slice(0, opening.length).toLowerCase())) {
        emitText(1);
        continue;
      }
      const tag = /^<(?:"[^"\n]*"|[^>"\n])*>/.exec(buffer.slice(0, longestTag))?.[0];
      if (!tag && buffer.length < longestTag && !buffer.includes('\n')) break;
      if (tag && identifiers.some((identifier) => tag.includes(identifier)))
        [buffer, inBlock] = [buffer.slice(tag.length), !tag.endsWith('/>')];
      else emitText(1);
    }
    return output;
  }

  return {
    /** Returns the text that can be emitted. A surrogate pair split between chunks is rejoined. */
    push(chunk: string) {
      const text = buffer + chunk;
      const highSurrogate = /[\ud800-\udbff]$/.test(chunk) ? text.slice(-1) : '';
      buffer = text.slice(0, text.length - highSurrogate.length);
      const output = drainBuffer();
      buffer += highSurrogate;
      return output;
    },

    /**
     * Returns the buffered text. An unclosed block is retained, because it may contain the answer.
     */
    flush() {
      const rest = buffer;
      [buffer, inBlock, searched] = ['', false, 0];
      return rest;
    },
  };
}
