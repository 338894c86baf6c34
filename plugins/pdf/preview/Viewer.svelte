<script lang="ts">
  import type { WordPositions } from '@satchel/ocr';
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { findTextRanges, highlightTarget, trackHighlight } from '@satchel/quotes/highlight';
  import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
  import { tick, untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { Outline } from '../src/outline.ts';
  import FindBox from './FindBox.svelte';
  import { Finder } from './finder.svelte.ts';
  import Page from './Page.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props extends Pick<PreviewProps, 'target' | 'labels' | 'loadAllSections' | 'failure'> {
    pdf: PDFDocumentProxy;
    aspectRatio: number;
    outline: Outline;
    loadScannedWords: (page: number) => Promise<WordPositions | null>;
  }

  let {
    pdf,
    aspectRatio,
    outline,
    target,
    labels,
    loadAllSections,
    loadScannedWords,
    failure,
  }: Props = $props();
  const margin = 16;
  let view: HTMLElement;
  let viewWidth = $state(0);
  let viewHeight = $state(0);
  let zoom = $state(1);
  let page = $state(1);
  let findText = $state('');
  const finder = new Finder(() => loadAllSections());
  /** By page number. The value is undefined while it loads, and null for a page with a text layer. */
  const scannedWords = new SvelteMap<number, WordPositions | null | undefined>();
  const citedPage = $derived(target?.section ?? 1);
  const highlightedPage = $derived(
    finder.query ? finder.current?.page : (target?.quote ?? target?.terms) && citedPage,
  );

  const width = $derived(Math.max(0, Math.round((viewWidth - 2 * margin) * zoom)));
  const visiblePageCount = $derived(Math.ceil((viewHeight * aspectRatio) / Math.max(width, 100)));
  const getPageElements = () => [...view.querySelectorAll<HTMLElement>('[data-page]')];

  function goToPage(pageNumber: number) {
    page = Math.min(Math.max(Math.round(pageNumber), 1), pdf.numPages);
    const element = getPageElements()[page - 1];
    void tick().then(() => element?.scrollIntoView());
  }

  function onscroll() {
    const { scrollTop, scrollHeight, clientHeight } = view;
    const line = scrollTop + 4 * margin;
    const topPage = getPageElements().findLastIndex(({ offsetTop }) => offsetTop <= line) + 1;
    // Handles the maximum `scrollTop` separately, since the last pages never reach the top.
    page = scrollTop + clientHeight > scrollHeight - 1 ? Math.max(page, topPage) : topPage;
  }

  $effect(() => {
    void target;
    untrack(() => {
      findText = '';
      void finder.find('', citedPage);
      goToPage(citedPage);
    });
  });

  $effect(() => {
    const matchPage = finder.current?.page;
    untrack(() => matchPage && matchPage !== page && goToPage(matchPage));
  });

  $effect(() => {
    const number = highlightedPage;
    if (!number || untrack(() => scannedWords.has(number))) return;
    scannedWords.set(number, undefined);
    loadScannedWords(number).then(
      (words) => scannedWords.set(number, words),
      // The page stays without a highlight, and the next citation or match on it retries.
      () => scannedWords.delete(number),
    );
  });

  function attachHighlights(view: HTMLElement) {
    const { query, current } = finder;
    if (!query) return target && highlightTarget(view, target);
    return trackHighlight(view, () => {
      const findInPage = (element?: Element) =>
        element?.firstChild ? findTextRanges(element, query) : [];
      const elements = getPageElements();
      const inPage = findInPage(current && elements[current.page - 1]);
      return {
        matches: elements.flatMap(findInPage).flat(),
        // The text layer can have fewer matches than the extracted text, which adds form values.
        current: inPage[current?.indexInPage ?? 0] ?? inPage.at(-1) ?? [],
      };
    });
  }

  // A change of `width` shifts every page's offset, so this scrolls back to `page`.
  $effect(() => void (width && untrack(() => goToPage(page))));
</script>

<Toolbar {outline} {page} {zoom} {labels} {goToPage} setZoom={(value) => (zoom = value)} />
<FindBox {finder} {page} {labels} bind:text={findText} />
{#if finder.error}{@render failure(finder.error)}{/if}
{#if highlightedPage && scannedWords.has(highlightedPage) && scannedWords.get(highlightedPage) === undefined}
  <p class="card soft small" role="status">{labels.locatingText}</p>
{/if}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
<div
  bind:this={view}
  bind:clientWidth={viewWidth}
  bind:offsetHeight={viewHeight}
  style:padding="{margin}px"
  tabindex="0"
  {onscroll}
  {@attach attachHighlights}
>
  {#each { length: pdf.numPages }, index (index)}
    <Page
      {pdf}
      {aspectRatio}
      {width}
      number={index + 1}
      isSearchable={!!finder.query || index + 1 === citedPage || index === citedPage}
      scannedWords={scannedWords.get(index + 1)}
      isNear={Math.abs(index + 1 - page) <= visiblePageCount + 1}
    />
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    overflow: auto;
    background: var(--sunken);
    scrollbar-gutter: stable;
  }

  /* The delay hides it for a page with a text layer, whose request returns at once. */
  p {
    position: absolute;
    inset: auto auto 1rem 50%;
    z-index: 1;
    padding: 0.375rem 0.75rem;
    box-shadow: var(--shadow-high);
    translate: -50%;
    animation: appear 0.15s 0.4s backwards;
  }
</style>
