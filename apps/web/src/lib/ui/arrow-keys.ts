const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/**
 * Returns the index that the arrow key in `event` selects, with wraparound, or undefined for other
 * keys.
 */
export function getNextIndex(event: KeyboardEvent, index: number, length: number) {
  const step = steps[event.key];
  if (!step || !length || event.isComposing) return undefined;
  event.preventDefault();
  return (index + step + length) % length;
}

/** A Svelte attachment that moves the focus between an element's input and options with arrow keys. */
export function attachArrowNavigation(list: HTMLElement) {
  list.addEventListener('keydown', (event) => {
    const items = [...list.querySelectorAll<HTMLElement>('input, .option')];
    const focused = items.findIndex((item) => item === document.activeElement);
    const next = getNextIndex(event, focused, items.length);
    if (next !== undefined) items[next]?.focus();
  });
}
