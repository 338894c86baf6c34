<script lang="ts">
  import { getAccountLabels } from '#lib/accounts/labels.ts';
  import TokenTable from '#lib/accounts/TokenTable.svelte';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Entry from '#lib/settings/Entry.svelte';
  import Group from '#lib/settings/Group.svelte';
  import { Query } from '#lib/ui/query.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';

  const query = new Query(() => client.members.usage.query());
  const { usage } = $derived(getAccountLabels());
</script>

<QueryResult {query}>
  {#snippet children(report)}
    <Group title={usage.tokens}>
      {#if report.tokens.length}<TokenTable {report} />{:else}<p class="soft">{usage.empty}</p>{/if}
    </Group>
    <Group title={usage.storage}>
      <ul class="card">
        {#each report.members as { id, name, email, storedBytes } (id)}
          <Entry title={name} detail={email}>{t.files.size(storedBytes)}</Entry>
        {/each}
      </ul>
    </Group>
  {/snippet}
</QueryResult>
