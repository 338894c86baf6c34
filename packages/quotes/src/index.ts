export { findClosestPassage } from './closest-passage.ts';
export { findOccurrences, findQuote } from './find-quote.ts';
export { foldText, type FoldedText, type TextRange } from './fold-text.ts';
export { maskDeletions, toPlainText } from './markup.ts';
export { maskPageMargins } from './page-margins.ts';
