<script lang="ts">
  import type { ComparisonProps } from '@satchel/plugin/preview';
  import { onMount } from 'svelte';
  import type { Comparison } from './src/compare-files.ts';
  import type { comparePlugin } from './src/index.ts';
  import type { PassageSource } from './src/passages.ts';

  type Props = ComparisonProps<ReturnType<typeof comparePlugin>>;

  let { input, procedures, labels, translate, showFile, loading, failure }: Props = $props();
  let comparison: Comparison | undefined = $state.raw();
  let error: unknown = $state.raw();
  let isLoading = $state(false);

  async function loadNextPage() {
    [isLoading, error] = [true, undefined];
    try {
      const cursor = comparison?.nextCursor;
      const page = await procedures.redline.query({ ...input, cursor });
      comparison = { ...page, passages: [...(comparison?.passages ?? []), ...page.passages] };
    } catch (cause) {
      error = cause;
    }
    isLoading = false;
  }

  onMount(() => void loadNextPage());
</script>

{#snippet sourceLink(attachmentId: string, name: string, { section, quote }: PassageSource)}
  <button
    class="link-button one-line"
    onclick={() => showFile(attachmentId, { section: section.number, quote })}
  >
    <bdi>{name}</bdi>, {translate(section.label)}
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
<div class="redline stack" tabindex="0">
  {#if comparison}
    <div>
      <p role="status"><strong>{labels.changeCount(comparison.changeCount)}</strong></p>
      {#each [comparison.before, comparison.after] as { name, caveats }, index (index)}
        {#each caveats as caveat (caveat)}
          <p class="caveat small">{labels.comparisonCaveats[caveat](name)}</p>
        {/each}
      {/each}
    </div>
    {#each comparison.passages as { before, after, segments }, index (index)}
      <div class="passage">
        <div class="row soft">
          {#if before && after}
            {@render sourceLink(input.attachmentId, comparison.before.name, before)}
            →
            {@render sourceLink(input.otherAttachmentId, comparison.after.name, after)}
          {:else}
            {labels.pageMargins}
          {/if}
        </div>
        <p dir="auto">
          {#each segments as { kind, text }, index (index)}
            <svelte:element this={kind === 'same' ? 'span' : kind}>{text}</svelte:element>
          {/each}
        </p>
      </div>
    {/each}
  {/if}
  {#if isLoading}
    {@render loading()}
  {:else if error}
    {@render failure(error, loadNextPage)}
  {:else if comparison?.nextCursor}
    <button class="button" onclick={loadNextPage}>{labels.showMore}</button>
  {/if}
</div>

<style>
  .redline {
    flex: 1;
    gap: 0.75rem;
    padding: 0.75rem 1rem;
    overflow-y: auto;
    font-size: var(--text-md);
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  .caveat {
    color: var(--caution);
  }

  .passage {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    content-visibility: auto;
    contain-intrinsic-block-size: auto 6rem;

    p {
      line-height: 1.65;
      white-space: pre-line;
    }
  }

  .row,
  .link-button {
    min-height: 1.5rem;
    font-size: var(--text-xs);
  }

  .passage :global {
    del {
      background: var(--danger-tint);
      color: var(--danger);
    }

    ins {
      background: var(--accent-tint);
      color: var(--accent);
    }

    del + ins {
      margin-inline-start: 0.25em;
    }
  }
</style>
