<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import { announce } from '#lib/ui/notices.svelte.ts';
  import { SatchelError, type ImportResult } from '@satchel/client';
  import { onMount } from 'svelte';

  let { result }: { result: ImportResult } = $props();
  const { chatIds, files, alreadyPresent, filesAsNotes, skipped, failure } = $derived(result);
  const noteCount = $derived(Object.values(filesAsNotes).reduce((sum, count) => sum + count, 0));
  const omissions = $derived(
    Object.entries(result.omitted) as [keyof ImportResult['omitted'], number][],
  );
  const summary = $derived(t.data.imported(chatIds.length, files));

  onMount(() => announce(summary));
</script>

<div class="card">
  <strong>{summary}</strong>
  {#if result.projectIds.length}<p>{t.projects.imported(result.projectIds.length)}</p>{/if}
  {#if alreadyPresent}<p class="soft">{t.data.alreadyPresent(alreadyPresent)}</p>{/if}
  {#if noteCount}<p class="soft">{t.data.filesAsNotes(noteCount)}</p>{/if}
  {#if omissions.length}
    <p>{t.data.omitted}</p>
    <ul class="soft small">
      {#each omissions as [kind, count] (kind)}<li>{t.omissions[kind]}: {count}</li>{/each}
    </ul>
  {/if}
  {#if skipped.length}
    <details>
      <summary>{t.data.skipped(skipped.length)}</summary>
      <ul class="small">
        {#each skipped as { title, reason }, index (index)}
          <li><bdi>{title}</bdi> <span class="soft">{t.errors.translate(reason)}</span></li>
        {/each}
      </ul>
    </details>
  {/if}
  {#if failure}
    <ErrorMessage error={new SatchelError(failure.reason, failure.message)} />
    <p class="soft">{t.data.endedEarly}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.375rem;
    padding: 0.75rem 0.875rem;
    overflow-wrap: anywhere;
  }

  strong,
  bdi {
    font-weight: 500;
  }

  li {
    margin-top: 0.375rem;
  }
</style>
