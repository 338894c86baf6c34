<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { getErrorMessage } from './errors.ts';
  import { CircleAlert } from './icons.ts';

  /** `error` is a thrown value or a localized message. */
  let { error, retry }: { error: unknown; retry?: () => void } = $props();
</script>

<div class="danger" role="alert">
  <CircleAlert size={16} />
  <p class="grow">{typeof error === 'string' ? error : getErrorMessage(error)}</p>
  {#if retry}<button class="link-button" onclick={retry}>{t.common.retry}</button>{/if}
</div>

<style>
  div {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    padding: 0.625rem 0.75rem;
    border-radius: var(--radius-sm);
    background: var(--danger-tint);
    overflow-wrap: anywhere;

    > :global(svg) {
      height: 1lh;
    }
  }
</style>
