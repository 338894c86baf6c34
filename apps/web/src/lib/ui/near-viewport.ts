import type { Attachment } from 'svelte/attachments';

/** Calls `callback` when the element nears the viewport of its `[data-scrolls]` ancestor. */
export const onNearViewport =
  (callback: () => void): Attachment =>
  (element) => {
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && callback(),
      { root: element.closest('[data-scrolls]'), rootMargin: '150% 0px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
