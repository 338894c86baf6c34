<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attachArrowNavigation } from './arrow-keys.ts';

  interface Props {
    /** The element id, which the trigger button references in `popovertarget`. */
    id: string;
    side?: 'below' | 'above';
    children: Snippet;
  }

  let { id, side = 'below', children }: Props = $props();
  let isOpen = $state(false);

  function attachMenuBehavior(menu: HTMLElement) {
    menu.addEventListener('beforetoggle', ({ newState }) => (isOpen = newState === 'open'));
    menu.addEventListener('toggle', () =>
      menu.querySelector<HTMLElement>('input, [aria-current="true"], .option')?.focus(),
    );
    menu.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('.option')) menu.hidePopover();
    });
  }
</script>

<div {id} class={side} popover {@attach attachMenuBehavior} {@attach attachArrowNavigation}>
  {#if isOpen}{@render children()}{/if}
</div>

<style>
  div {
    min-width: 11rem;
    max-width: calc(100vw - 1rem);
    max-height: min(28rem, 80dvh);
    padding: 0.3125rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--raised);
    color: var(--text);
    box-shadow: var(--shadow-high);
    font-weight: 400;

    @supports (position-area: bottom) {
      inset: auto;
      margin: 0.25rem 0;
      position-anchor: auto;
      position-area: bottom span-right;
      position-try-fallbacks:
        flip-block,
        flip-inline,
        flip-block flip-inline,
        bottom span-all;
    }
  }

  .above {
    position-area: top span-right;
  }
</style>
