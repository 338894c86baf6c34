<script lang="ts">
  import type { WordPositions } from '@satchel/ocr';
  import { TextLayer, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
  import { getAbortSignal } from 'svelte';
  import { createScanLayer } from './scan-layer.ts';

  interface Props {
    pdf: PDFDocumentProxy;
    number: number;
    width: number;
    /** The aspect ratio of the first page, used until this page has loaded. */
    aspectRatio: number;
    /** Only pages near the viewport are rendered, so memory does not grow with the page count. */
    isNear: boolean;
    /** Whether a highlight may match this page's text. */
    isSearchable: boolean;
    scannedWords: WordPositions | null | undefined;
  }

  let { pdf, number, width, aspectRatio, isNear, isSearchable, scannedWords }: Props = $props();
  /** Mobile browsers reject a canvas with more than `maxPixelCount` pixels. */
  const maxPixelCount = 16e6;
  let renderedSize: { width: number; height: number } | undefined = $state.raw();

  async function renderPage(container: HTMLElement, width: number, signal: AbortSignal) {
    const page = await pdf.getPage(number);
    signal.throwIfAborted();
    const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
    const density = Math.min(
      devicePixelRatio,
      Math.sqrt(maxPixelCount / (width * viewport.height)),
    );
    const [canvas, text] = [document.createElement('canvas'), document.createElement('div')];
    canvas.width = width * density;
    canvas.height = viewport.height * density;
    container.style.aspectRatio = String(width / viewport.height);
    container.style.setProperty('--total-scale-factor', String(viewport.scale * viewport.userUnit));
    container.replaceChildren(canvas, text);
    renderedSize = { width, height: viewport.height };

    const renderTask = page.render({ canvas, viewport, transform: [density, 0, 0, density, 0, 0] });
    const textLayer = new TextLayer({
      textContentSource: page.streamTextContent(),
      container: text,
      viewport,
    });
    signal.addEventListener('abort', () => {
      renderTask.cancel();
      textLayer.cancel();
      page.cleanup();
      container.replaceChildren();
    });
    await Promise.all([renderTask.promise, textLayer.render()]);
  }

  const renderWidth = $derived(isNear ? width : 0);

  function renderOnChange(container: HTMLElement) {
    // A page whose rendering is cancelled or fails remains blank.
    if (renderWidth) renderPage(container, renderWidth, getAbortSignal()).catch(() => {});
  }

  function attachScanLayer(container: HTMLElement) {
    if (!scannedWords || !renderedSize) return;
    const layer = container.appendChild(createScanLayer(scannedWords, renderedSize));
    return () => layer.remove();
  }
</script>

<div
  data-page={number}
  style:width="{width}px"
  style:--ratio={aspectRatio}
  data-unsearchable={!isSearchable || undefined}
  {@attach renderOnChange}
  {@attach attachScanLayer}
></div>

<style>
  div {
    --scale-round-x: 1px;
    --scale-round-y: 1px;
    position: relative;
    aspect-ratio: var(--ratio);
    margin: 0 auto 1rem;
    overflow: clip;
    background: white;
    box-shadow: 0 1px 4px #0003;
    scroll-margin-top: 0.75rem;
  }

  /* pdf.js sets these variables to lay selectable, invisible text over the renderTask. */
  div :global {
    canvas {
      position: absolute;
      width: 100%;
      height: 100%;
    }

    div {
      position: absolute;
      inset: 0;
      line-height: 1;
      transform-origin: 0 0;
      text-size-adjust: none;
    }

    [data-main-rotation='90'] {
      transform: rotate(90deg) translateY(-100%);
    }

    [data-main-rotation='180'] {
      transform: rotate(180deg) translate(-100%, -100%);
    }

    [data-main-rotation='270'] {
      transform: rotate(270deg) translateX(-100%);
    }

    :is(span, br) {
      position: absolute;
      color: transparent;
      font-size: calc(
        var(--total-scale-factor) * var(--min-font-size, 1) * var(--font-height, 0px)
      );
      white-space: pre;
      transform: rotate(var(--rotate, 0deg)) scaleX(var(--scale-x, 1))
        scale(calc(1 / var(--min-font-size, 1)));
      transform-origin: 0 0;
    }

    span::selection {
      background: #2a7de14d;
    }
  }
</style>
