<script lang="ts">
  import { page } from '$app/state';
  import Chat from '#lib/chat/Chat.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';

  const workspace = getWorkspace();
  const chat = $derived.by(() => {
    const { chatId } = page.params;
    return untrack(() => workspace.open(chatId));
  });

  $effect.pre(() => {
    if (!page.params.chatId)
      chat.initialProjectId = page.url.searchParams.get('project') ?? undefined;
  });
</script>

{#key chat}<Chat {chat} />{/key}
