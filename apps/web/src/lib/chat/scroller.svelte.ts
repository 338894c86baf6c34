import { flushSync } from 'svelte';

const endThresholdPx = 32;

/** Keeps the conversation scrolled to the bottom as it grows, until the user scrolls up. */
export class Scroller {
  isAtEnd = $state(true);
  #view: HTMLElement | undefined;

  attach = (view: HTMLElement) => {
    this.#view = view;
    let lastTop = 0;
    view.addEventListener('scroll', () => {
      const { scrollTop, scrollHeight, clientHeight } = view;
      const distanceToEnd = scrollHeight - scrollTop - clientHeight;
      // Any upward scroll disables auto-scroll; content growth alone does not.
      if (scrollTop < lastTop && distanceToEnd > 1) this.isAtEnd = false;
      else if (distanceToEnd < endThresholdPx) this.isAtEnd = true;
      lastTop = scrollTop;
    });

    const observer = new ResizeObserver(() => this.isAtEnd && this.scrollToEnd());
    for (const element of [view, ...view.children]) observer.observe(element);
    return () => observer.disconnect();
  };

  scrollToEnd = () => {
    this.isAtEnd = true;
    this.#view?.scrollTo({ top: this.#view.scrollHeight });
  };

  scrollToElement(element: Element | null) {
    this.isAtEnd = false;
    element?.scrollIntoView({ block: 'start' });
  }

  /** Prepends content without moving the viewport, since not every browser has scroll anchoring. */
  preserveScrollOffset(prependContent: () => void) {
    const view = this.#view;
    if (!view) return;
    const fromEnd = view.scrollHeight - view.scrollTop;
    flushSync(prependContent);
    const top = view.scrollHeight - fromEnd;
    if (Math.abs(view.scrollTop - top) > 1) view.scrollTop = top;
  }
}
