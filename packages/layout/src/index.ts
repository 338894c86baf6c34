export { analyzePage, type PageContent } from './analyze-page.ts';
export * from './box.ts';
export * from './collections.ts';
export * from './elements.ts';
export { joinRotatedWords } from './rotated-text.ts';
export { formatFractions, formatSuperscript, isSuperscript } from './superscript.ts';
export * from './word.ts';
