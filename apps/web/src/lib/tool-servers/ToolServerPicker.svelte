<!-- Turns tool servers on and off for the open chat. -->
<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Menu from '#lib/ui/Menu.svelte';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import Wrench from '@lucide/svelte/icons/wrench';

  const { toolServers } = getWorkspace();
  const chat = getChat();
  const enabled = new Query(async () =>
    chat.id ? client.toolServers.listEnabled.query({ chatId: chat.id }) : [],
  );
  const enabledCount = $derived(enabled.value?.length ?? 0);
  void enabled.reload();

  async function setEnabled(serverId: string, checkbox: HTMLInputElement) {
    const isEnabled = checkbox.checked;
    try {
      const chatId = await chat.drafts.main.ensureChat();
      await client.toolServers.setEnabled.mutate({ chatId, serverId, isEnabled });
    } catch (error) {
      checkbox.checked = !isEnabled;
      throw error;
    }
    await enabled.reload();
  }
</script>

<button
  class={['current option', { soft: !enabledCount }]}
  popovertarget="tool-servers"
  title={t.toolServers.forThisChat}
  onclick={enabled.reload}
>
  <Wrench size={16} />
  <span class="unseen">{t.toolServers.forThisChat}</span>
  {#if enabledCount}{enabledCount}{/if}
</button>
<Menu id="tool-servers">
  <p class="soft small">{t.toolServers.forThisChat}</p>
  {#each toolServers.value ?? [] as { id, name } (id)}
    {const allowedTools = $derived(enabled.value?.find((server) => server.id === id)?.allowedTools)}
    <label class="row">
      <input
        type="checkbox"
        checked={!!allowedTools}
        onchange={({ currentTarget }) => runWithErrorToast(() => setEnabled(id, currentTarget))}
      />
      <span class="grow">
        <bdi>{name}</bdi>
        {#if allowedTools?.length}
          <span class="soft small">{t.toolServers.allowed(allowedTools)}</span>
        {/if}
      </span>
    </label>
  {/each}
</Menu>

<style>
  .current {
    flex: none;
    gap: 0.25rem;
    width: auto;
  }

  p,
  label {
    padding: 0.375rem 0.625rem;
  }

  label {
    min-height: 2.75rem;
    max-width: 20rem;
    overflow-wrap: anywhere;
  }

  .grow {
    display: grid;
  }
</style>
