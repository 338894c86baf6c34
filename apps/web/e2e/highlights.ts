import { expect } from '@playwright/test';

/** Waits until the text of `::highlight(name)` is `text`, and starts inside the viewport. */
export const expectHighlight = (page, text, name = 'match') =>
  expect
    .poll(
      () =>
        page.evaluate((name) => {
          const ranges = [...(CSS.highlights.get(name) ?? [])];
          const { top = -1, bottom = 0 } = ranges[0]?.getBoundingClientRect() ?? {};
          const words = ranges.join(' ').split(/\s+/).join(' ').trim();
          return top >= 0 && bottom <= innerHeight ? words : `Not in view: ${words}`;
        }, name),
      { timeout: 30_000 },
    )
    .toBe(text);
