import hljs from 'highlight.js/lib/common';

/** Highlighting longer code would block the main thread. */
const longestCode = 50_000;

/** Returns `code` as HTML. highlight.js escapes every source character. */
export const highlightCode = (code: string, language: string) =>
  hljs.getLanguage(language) && code.length < longestCode
    ? hljs.highlight(code, { language }).value
    : undefined;
