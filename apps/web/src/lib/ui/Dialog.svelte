<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    placement?: 'centre' | 'top' | 'start' | 'end';
    onclose: () => void;
    children: Snippet;
  }

  let { label, placement = 'centre', onclose, children }: Props = $props();

  function showDialog(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog
  class={placement}
  aria-label={label}
  {onclose}
  onpointerdown={({ target, currentTarget }) => target === currentTarget && onclose()}
  {@attach showDialog}
>
  {@render children()}
</dialog>

<style>
  dialog {
    max-width: calc(100% - 2rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--raised);
    color: inherit;
    box-shadow: var(--shadow-high);
  }

  dialog::backdrop {
    background: #0006;
    animation: appear 0.15s;
  }

  .top {
    margin-top: 12dvh;
  }

  .start,
  .end {
    height: 100%;
    max-height: none;
    border: 0;
    border-radius: 0;
  }

  .start {
    margin-inline-start: 0;
  }

  .end {
    width: 42rem;
    max-width: 100%;
    margin-inline-end: 0;
  }
</style>
