<script lang="ts">
  import { formatDate, t } from '#lib/language.svelte.ts';
  import Entry from '#lib/settings/Entry.svelte';
  import Group from '#lib/settings/Group.svelte';
  import { ChatList } from '#lib/sidebar/chat-list.ts';
  import ChatMenu from '#lib/sidebar/ChatMenu.svelte';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';

  let { projectId }: { projectId: string } = $props();
  const workspace = getWorkspace();
  const list = new ChatList(untrack(() => projectId));

  // The list of all chats is reloaded after each change to one.
  $effect(() => {
    if (workspace.chats.value) void untrack(list.reload);
  });
</script>

<Group title={t.sidebar.chats}>
  <QueryResult query={list}>
    {#snippet children({ chats, nextCursor })}
      {#if chats.length}
        <ul class="card">
          {#each chats as chat (chat.id)}
            <Entry
              title={chat.title || t.sidebar.untitled}
              detail={formatDate(chat.updatedAt)}
              chatId={chat.id}
            >
              <ChatMenu {chat} />
            </Entry>
          {/each}
        </ul>
      {:else}
        <p class="soft">{t.projects.noChats}</p>
      {/if}
      {#if nextCursor}
        <button class="button" onclick={() => list.loadMore()}>{t.common.showMore}</button>
      {/if}
    {/snippet}
  </QueryResult>
</Group>
