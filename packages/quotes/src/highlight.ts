/// <reference lib="dom" />
import { findClosestPassage } from './closest-passage.ts';
import { findOccurrences, findQuote, findTerms } from './find-quote.ts';
import { foldText, type TextRange } from './fold-text.ts';

/** The text to highlight: a quotation, or the terms of a search. */
export interface HighlightTarget {
  quote?: string;
  terms?: string[];
}

const passageLength = 160;
const maxTermMatches = 500;
const blockSelector = 'p, li, td, th, pre, div, h2, h3, h4, h5, h6';
/** Controls and labels, and KaTeX's hidden copy of a formula. */
const ignoredSelector = '[data-unsearchable], .katex-mathml';

/** Concatenates the text nodes of `root`, and maps offsets in the result back to DOM ranges. */
function readText(root: Element, excludedSelector = ignoredSelector) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const nodes: { node: Text; start: number }[] = [];
  let text = '';
  let lastBlock: Element | null | undefined;
  for (let node; (node = walker.nextNode());) {
    if (node instanceof HTMLBRElement) text += '\n';
    if (!(node instanceof Text) || node.parentElement?.closest(excludedSelector)) continue;
    const block = node.parentElement?.closest(blockSelector);
    if (block !== lastBlock) text += '\n';
    lastBlock = block;
    nodes.push({ node, start: text.length });
    text += node.data;
  }

  /** One range for each text node, so that excluded nodes in between are not highlighted. */
  const createRanges = (match: TextRange) =>
    nodes
      .filter(({ node, start }) => start < match.end && start + node.length > match.start)
      .map(({ node, start }) => {
        const range = new Range();
        range.setStart(node, Math.max(0, match.start - start));
        range.setEnd(node, Math.min(node.length, match.end - start));
        return range;
      });
  return { folded: foldText(text), createRanges };
}

/** Returns the ranges of each occurrence of `query` in `root`. */
export function findTextRanges(root: Element, query: string) {
  const { folded, createRanges } = readText(root);
  return Array.from(findOccurrences(folded, query), createRanges);
}

/** Returns the ranges of `terms`, starting at the passage that has the most of them. */
function findTermRanges(root: Element, terms: string[]) {
  const { folded, createRanges } = readText(root);
  const matches = findTerms(folded.source, terms);
  const scores = matches.map(({ start }, index) => {
    const nearby = matches
      .slice(index, index + 2 * terms.length)
      .filter((other) => other.start < start + passageLength);
    return new Set(nearby.map(({ term }) => term)).size;
  });
  const bestIndex = scores.indexOf(scores.reduce((max, score) => Math.max(max, score), 0));
  return [...matches.slice(bestIndex), ...matches.slice(0, bestIndex)]
    .slice(0, maxTermMatches)
    .flatMap(createRanges);
}

/** Returns the ranges of `target` in `root`. A quotation falls back to the closest passage. */
function findTargetRanges(root: Element, { quote, terms }: HighlightTarget) {
  if (!quote) return terms ? findTermRanges(root, terms) : [];
  const accepted = readText(root, `${ignoredSelector}, del`);
  for (const { folded, createRanges } of [accepted, readText(root)]) {
    const [match] = findQuote(folded, quote);
    if (match) return createRanges(match);
  }
  const closest = findClosestPassage(accepted.folded, quote);
  return closest ? accepted.createRanges(closest) : [];
}

/** Adds `ranges` to `::highlight(name)`, and returns a function that removes them. */
function addHighlight(name: string, ranges: Range[], priority: number) {
  const highlight = CSS.highlights.get(name) ?? Object.assign(new Highlight(), { priority });
  CSS.highlights.set(name, highlight);
  for (const range of ranges) highlight.add(range);
  return () => ranges.forEach((range) => highlight.delete(range));
}

/** Scrolls `view` to `range`, unless it is well inside. A range has no `scrollIntoView`. */
function revealRange(view: Element, range: Range) {
  const [box, viewBox] = [range.getBoundingClientRect(), view.getBoundingClientRect()];
  if (box.top < viewBox.top || box.top > viewBox.top + 0.7 * viewBox.height)
    view.scrollBy({ top: box.top - viewBox.top - viewBox.height / 3 });
  if (box.left < viewBox.left || box.left > viewBox.right)
    view.scrollBy({ left: box.left - viewBox.left - viewBox.width / 4 });
}

/**
 * Highlights the result of `findRanges` while the content of `view` changes, and keeps it in view
 * until the user interacts with the page. Returns a function that removes the highlight.
 */
export function trackHighlight(
  view: Element,
  findRanges: () => { matches: Range[]; current?: Range[] },
) {
  const interaction = new AbortController();
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    document.addEventListener(type, () => interaction.abort(), {
      capture: true,
      signal: interaction.signal,
    });

  let cleanups: (() => void)[] = [];
  const removeHighlights = () => cleanups.forEach((cleanup) => cleanup());
  function updateHighlights() {
    removeHighlights();
    const { matches, current } = findRanges();
    cleanups = [addHighlight('match', matches, 0), addHighlight('current-match', current ?? [], 1)];
    const [first] = current ?? matches;
    if (first && !interaction.signal.aborted) revealRange(view, first);
  }

  let frame = requestAnimationFrame(updateHighlights);
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(updateHighlights);
  });
  observer.observe(view, { childList: true, subtree: true });
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
    interaction.abort();
    removeHighlights();
  };
}

/** Highlights `target` in `root`, which is the scroll container `view` or a part of it. */
export const highlightTarget = (view: Element, target: HighlightTarget, root = view) =>
  trackHighlight(view, () => ({ matches: findTargetRanges(root, target) }));
