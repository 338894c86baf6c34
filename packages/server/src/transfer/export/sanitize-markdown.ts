// Markdown from users and models must not run, load or hide anything in a viewer. Every active
// construct is neutralized wherever it stands outside a fence that this module writes itself, so
// the result does not depend on how a viewer parses the rest.

/** Raw HTML, an image, a link definition, or a link with an unknown scheme. */
const activeSyntax = /<|!(?=\[)|\](?=:)|\](?=\((?!https?:\/\/|mailto:|files\/|#))/g;
const fenceOpening = /^(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*([\w+#-]*)/;

const toEntity = (character: string) => `&#${character.charCodeAt(0)};`;

/** Replaces control and bidirectional override characters with visible ones. */
export const revealControlCharacters = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (character) => {
      const code = character.charCodeAt(0);
      return code < 32 ? String.fromCharCode(0x2400 + code) : '\ufffd';
    });

function sanitizeLine(line: string) {
  // Entities are not decoded in a code span, so one that needs them becomes a <code> element.
  const pieces = line
    .split(/((?<!`)`[^`]+`(?!`))/)
    .map((piece, index) =>
      index % 2 && piece.search(activeSyntax) >= 0
        ? `<code>${piece.slice(1, -1).replace(/[^\p{L}\p{N} ]/gu, (mark) => `&#${mark.codePointAt(0)};`)}</code>`
        : piece.replace(activeSyntax, (mark) => (mark === '<' ? '&lt;' : toEntity(mark))),
    );
  return pieces.join('').replace(/`{3,}|~{3,}/g, (run) => run.replace(/./g, toEntity));
}

/** Keeps formatting, links and code. Every code fence is closed and moved to the left margin. */
export function sanitizeMarkdown(markdown: string) {
  const lines = revealControlCharacters(markdown).split('\n');
  const output: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const [, indent = '', marker, language] = fenceOpening.exec(line) ?? [];
    if (!marker) {
      output.push(sanitizeLine(line));
      continue;
    }
    const isClosingFence = (text: string) =>
      text.trim().startsWith(marker) && new Set(text.trim()).size === 1;
    const code: string[] = [];
    for (let next; (next = lines[++index]) !== undefined && !isClosingFence(next);)
      code.push(next.startsWith(indent) ? next.slice(indent.length) : next);
    const body = code.join('\n');
    const longestRun = body
      .matchAll(/`+/g)
      .reduce((longest, [run]) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    output.push(...(output.at(-1) ? [''] : []), fence + language, body, fence);
  }
  return output.join('\n');
}
