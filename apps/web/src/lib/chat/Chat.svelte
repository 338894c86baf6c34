<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Composer from '#lib/composer/Composer.svelte';
  import DropZone from '#lib/composer/DropZone.svelte';
  import LazyFilePanel from '#lib/panel/LazyFilePanel.svelte';
  import ProjectLink from '#lib/projects/ProjectLink.svelte';
  import ChatMenu from '#lib/sidebar/ChatMenu.svelte';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import LoadingIndicator from '#lib/ui/LoadingIndicator.svelte';
  import TopBar from '#lib/workspace/TopBar.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { isUploadPending } from '@satchel/client/composer';
  import { untrack } from 'svelte';
  import Conversation from './Conversation.svelte';
  import EffortPicker from './EffortPicker.svelte';
  import Greeting from './Greeting.svelte';
  import ModelPicker from './ModelPicker.svelte';
  import type { OpenChat } from './open-chat.svelte.ts';
  import { showChat } from './show-chat.svelte.ts';

  const props: { chat: OpenChat } = $props();
  const chat = showChat(untrack(() => props.chat));
  const workspace = getWorkspace();
  const { drafts, stored } = chat;
  const composer = drafts.main;
  const wasNew = !chat.id;
  const title = $derived(stored.value?.title ?? '');
  const isLoaded = $derived(wasNew || !!stored.value);

  $effect(() => {
    if (!chat.id) composer.setModel(chat.model);
  });

  $effect(() => {
    if (chat.id && !chat.isDeleted && !untrack(() => page.params.chatId))
      void goto(resolve(`chat/${chat.id}`), { replace: true, reset: false });
  });

  // A draft-only chat is listed under the start of its text, and the server emits no event for that.
  const draftTitle = $derived(
    chat.id && !chat.messages.length ? $composer.text.slice(0, 60) : null,
  );
  const refreshDelayMs = 500;
  let refreshTimer: ReturnType<typeof setTimeout>;
  $effect(() => {
    if (draftTitle === null) return;
    clearTimeout(refreshTimer);
    refreshTimer = setTimeout(() => composer.flush().then(workspace.chats.reload), refreshDelayMs);
  });

  function onbeforeunload(event: BeforeUnloadEvent) {
    void drafts.flush();
    if (drafts.all.some(({ state }) => state.files.some(isUploadPending))) event.preventDefault();
  }
</script>

<svelte:head><title>{title ? `${title} · Satchel` : 'Satchel'}</title></svelte:head>
<svelte:window
  {onbeforeunload}
  onpagehide={() => drafts.writeBackups(page.params.chatId)}
  onpageshow={stored.reload}
  onblur={drafts.flush}
  onfocus={stored.reload}
/>

<div class="chat grow">
  <TopBar>
    <ModelPicker />
    <EffortPicker />
    {#if workspace.toolServers.value?.length}
      {#await import('#lib/tool-servers/ToolServerPicker.svelte') then picker}<picker.default
        />{/await}
    {/if}
    {#if chat.project}<ProjectLink project={chat.project} />{/if}
    {#if chat.id && chat.messages.length}
      <h1 class="grow one-line soft">{title}</h1>
      <ChatMenu chat={{ id: chat.id, title, projectId: chat.project?.id }} />
    {/if}
  </TopBar>

  {#if isLoaded}
    <div class={['body', { isEmpty: !chat.messages.length }]}>
      {#if chat.messages.length}<Conversation />{:else}<Greeting />{/if}
      <div class="dock"><Composer {composer} /></div>
    </div>
    {#if workspace.settings.enabled}<DropZone ondrop={drafts.active.addFiles} />{/if}
  {:else if stored.error}
    <div class="dock"><ErrorMessage error={stored.error} retry={stored.reload} /></div>
  {:else}
    <LoadingIndicator />
  {/if}
</div>

<LazyFilePanel />

<style>
  .chat,
  .body {
    display: flex;
    flex-direction: column;
  }

  h1 {
    padding-inline: 0.5rem;
    font-weight: 400;
    text-align: end;

    @media (width < 32rem) {
      opacity: 0;
    }
  }

  .body {
    flex: 1;
    min-height: 0;
  }

  .dock {
    width: 100%;
    max-width: calc(var(--column) + 3.5rem);
    margin-inline: auto;
    padding: 0 0.75rem 0.875rem;
  }

  /* An empty chat centers the composer on wide screens, and keeps it at the bottom on phones. */
  @media (width > 48rem) {
    .isEmpty .dock {
      flex: 1.35;
    }
  }
</style>
