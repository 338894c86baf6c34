<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Pencil, Trash } from '#lib/ui/icons.ts';
  import { confirmAction } from '#lib/ui/notices.svelte.ts';
  import { untrack } from 'svelte';
  import Entry from '../Entry.svelte';
  import ConnectionForm from './ConnectionForm.svelte';
  import type { Connection, ModelSettings } from './connections.ts';
  import ModelCapabilities from './ModelCapabilities.svelte';

  interface Props {
    connection: Connection;
    ranges: ModelSettings['factRanges'];
    reload: () => Promise<unknown>;
  }

  let { connection, ranges, reload }: Props = $props();
  const { id, label, baseUrl, source, problem, models } = $derived(connection);
  let isEditing = $state(false);
  // The model list is initially expanded if every model has unknown facts.
  let showsModels = $state(untrack(() => models.every(({ hasUnknownFacts }) => hasUnknownFacts)));
  const closeForm = () => (isEditing = false);

  function removeConnection() {
    const { removeQuestion: title, removeWarning } = t.models;
    confirmAction({ title, warning: removeWarning(label), action: t.common.remove }, () =>
      client.models.removeConnection.mutate({ id }).then(reload),
    );
  }
</script>

{#if isEditing}
  <ConnectionForm
    start={connection}
    onsaved={() => reload().then(closeForm)}
    oncancel={closeForm}
  />
{:else}
  <ul class="card">
    <Entry title={label} detail={baseUrl}>
      {#if source === 'environment'}
        <span class="badge">{t.models.fromEnvironment}</span>
      {:else}
        <IconButton icon={Pencil} label={t.common.edit} onclick={() => (isEditing = true)} />
        <IconButton icon={Trash} label={t.common.remove} onclick={removeConnection} />
      {/if}
    </Entry>
    {#if problem}<li class="more"><ErrorMessage error={t.errors.translate(problem)} /></li>{/if}
    <li class="more">
      <details bind:open={showsModels}>
        <summary class="soft small">{t.models.count(models.length)}</summary>
        {#each showsModels ? models : [] as model (model.id)}<ModelCapabilities
            {model}
            {ranges}
            {reload}
          />{/each}
      </details>
    </li>
  </ul>
{/if}

<style>
  .more {
    padding: 0 0.875rem 0.625rem;
  }
</style>
