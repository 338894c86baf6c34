<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Entry from '#lib/settings/Entry.svelte';
  import Group from '#lib/settings/Group.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { confirmAction, showToast } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';

  const workspace = getWorkspace();
  const query = new Query(() => client.toolServers.settings.query());
  const createEmptyForm = () => ({ name: '', url: '', token: '' });
  let form = $state(createEmptyForm());

  const reloadServers = () => Promise.all([query.reload(), workspace.toolServers.reload()]);

  async function addServer() {
    const { toolNames } = await client.toolServers.add.mutate(form);
    form = createEmptyForm();
    showToast(t.toolServers.added(toolNames.length));
    await reloadServers();
  }

  function removeServer(serverId: string, name: string) {
    const { removeQuestion: title, removeWarning } = t.toolServers;
    confirmAction({ title, warning: removeWarning(name), action: t.common.remove }, () =>
      client.toolServers.remove.mutate({ serverId }).then(reloadServers),
    );
  }
</script>

<QueryResult {query}>
  {#snippet children(servers)}
    <Group title={t.toolServers.title} description={t.toolServers.lead}>
      <ul class="card" hidden={!servers.length}>
        {#each servers as { id, name, location, isSaved } (id)}
          <Entry title={name} detail={location}>
            {#if isSaved}
              <button class="button small" onclick={() => removeServer(id, name)}>
                {t.common.remove}
              </button>
            {:else}
              <span class="badge">{t.toolServers.configured}</span>
            {/if}
          </Entry>
        {/each}
      </ul>
      <Form submit={addServer}>
        {#snippet children(isBusy)}
          <Field label={t.toolServers.name} required maxlength={40} bind:value={form.name} />
          <Field
            label={t.toolServers.url}
            hint={t.toolServers.urlHint}
            type="url"
            required
            bind:value={form.url}
          />
          <Field
            label={t.toolServers.token}
            type="password"
            autocomplete="new-password"
            bind:value={form.token}
          />
          <button class="button" disabled={isBusy}>{t.toolServers.add}</button>
        {/snippet}
      </Form>
    </Group>
  {/snippet}
</QueryResult>
