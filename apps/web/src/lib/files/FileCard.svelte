<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import type { ComponentProps, Snippet } from 'svelte';
  import Thumbnail from './Thumbnail.svelte';

  interface Props extends ComponentProps<typeof Thumbnail> {
    name: string;
    detail: string;
    onopen?: () => void;
    /** Action buttons. */
    children?: Snippet;
  }

  let { name, detail, onopen, children, ...thumbnail }: Props = $props();
</script>

<div class="file card">
  <Thumbnail {...thumbnail} />
  <div class="words grow">
    <bdi class="one-line" title={name}>{name}</bdi>
    <span class={thumbnail.hasError ? 'danger' : 'soft one-line'}>{detail}</span>
  </div>
  {#if onopen}
    <button
      type="button"
      class="cover"
      aria-label={t.files.open(name)}
      title={name}
      onclick={onopen}
    ></button>
  {/if}
  <div class="actions">{@render children?.()}</div>
</div>

<style>
  .file {
    position: relative;
    display: flex;
    align-items: center;
    padding: 0.4375rem;
    padding-inline-end: 0.25rem;
    line-height: 1.4;

    &:has(.cover:hover) {
      border-color: var(--line-strong);
    }
  }

  .words {
    display: grid;
    padding-inline-start: 0.625rem;
  }

  bdi {
    font-size: var(--text-sm);
    font-weight: 500;
    text-align: left;
  }

  span {
    font-size: var(--text-xs);
  }

  .cover {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .actions {
    position: relative;
    display: flex;
  }
</style>
