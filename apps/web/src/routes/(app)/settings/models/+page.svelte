<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import Group from '#lib/settings/Group.svelte';
  import ConnectionCard from '#lib/settings/models/ConnectionCard.svelte';
  import { createModelSettingsQuery } from '#lib/settings/models/model-settings.ts';
  import NewConnection from '#lib/settings/models/NewConnection.svelte';
  import Roles from '#lib/settings/models/Roles.svelte';
  import QueryResult from '#lib/ui/QueryResult.svelte';

  const query = createModelSettingsQuery();
</script>

<QueryResult {query}>
  {#snippet children(settings)}
    {#if settings.connections.length}
      <Group title={t.models.connections}>
        {#each settings.connections as connection (connection.id)}
          <ConnectionCard {connection} ranges={settings.factRanges} reload={query.reload} />
        {/each}
      </Group>
      <Group title={t.models.roles}><Roles {settings} reload={query.reload} /></Group>
    {/if}
    <Group title={t.models.add} description={t.models.connectionsLead}>
      <NewConnection {settings} onsaved={query.reload} />
    </Group>
  {/snippet}
</QueryResult>
