import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Asserts that axe finds no serious violation and that the page has no horizontal overflow. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

export const phone = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** Asserts that Tab reaches every visible control of the page, or of its open dialog. */
export async function expectKeyboardReachable(page) {
  const controlCount = await page.evaluate(() => {
    const root = document.querySelector('dialog:modal') ?? document;
    const controls = [
      ...root.querySelectorAll('a[href], button, input, select, textarea, summary'),
    ];
    const unreached = new Set(
      controls.filter(
        (control) => !control.disabled && control.checkVisibility({ visibilityProperty: true }),
      ),
    );
    unreached.delete(document.activeElement);
    document.addEventListener('focusin', ({ target }) => unreached.delete(target));
    globalThis.unreachedControls = unreached;
    return controls.length;
  });
  // Scrolling regions and the browser's own interface also take the focus.
  for (let count = 0; count < controlCount + 8; count++) await page.keyboard.press('Tab');
  const listUnreached = () =>
    Array.from(globalThis.unreachedControls, ({ outerHTML }) => outerHTML);
  expect(await page.evaluate(listUnreached)).toEqual([]);
}
