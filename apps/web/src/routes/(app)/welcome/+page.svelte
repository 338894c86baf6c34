<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '#lib/language.svelte.ts';
  import ConnectionCard from '#lib/settings/models/ConnectionCard.svelte';
  import { createModelSettingsQuery } from '#lib/settings/models/model-settings.ts';
  import NewConnection from '#lib/settings/models/NewConnection.svelte';
  import Roles from '#lib/settings/models/Roles.svelte';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import PageLayout from '#lib/workspace/PageLayout.svelte';

  const query = createModelSettingsQuery();
  const count = $derived(query.value?.connections.flatMap(({ models }) => models).length ?? 0);
</script>

<PageLayout title={t.models.welcome}>
  <div class="stack">
    <p class="soft" role="status">{count ? t.models.works(count) : t.models.welcomeLead}</p>
    <QueryResult {query}>
      {#snippet children(settings)}
        {#each settings.connections as connection (connection.id)}
          <ConnectionCard {connection} ranges={settings.factRanges} reload={query.reload} />
        {/each}
        {#if count}
          <Roles {settings} reload={query.reload} />
          <details>
            <summary class="soft">{t.models.add}</summary>
            <NewConnection {settings} onsaved={query.reload} />
          </details>
          <p><a class="button primary" href={resolve('chat')}>{t.models.startChatting}</a></p>
        {:else}
          <NewConnection {settings} onsaved={query.reload} />
          <p><a href={resolve('chat')}>{t.models.skip}</a></p>
        {/if}
      {/snippet}
    </QueryResult>
  </div>
</PageLayout>

<style>
  [open] > summary {
    margin-bottom: 0.5rem;
  }
</style>
