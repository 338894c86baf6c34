<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { callAuthRoute } from '#lib/access/auth.ts';
  import { t } from '#lib/language.svelte.ts';
  import SearchDialog from '#lib/sidebar/SearchDialog.svelte';
  import Sidebar from '#lib/sidebar/Sidebar.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { WifiOff } from '#lib/ui/icons.ts';
  import { subscribeToUserEvents } from '#lib/workspace/shared-events.ts';
  import { setWorkspace, Workspace } from '#lib/workspace/workspace.svelte.ts';
  import { getAbortSignal, onMount, untrack } from 'svelte';

  let { data, children } = $props();
  const workspace = setWorkspace(new Workspace(untrack(() => data)));
  const closeSidebar = () => (workspace.isSidebarOpen = false);

  $effect(() =>
    subscribeToUserEvents(
      workspace.user.id,
      (event) => workspace.handleEvent(event),
      getAbortSignal(),
    ),
  );
  // Only this route renews the session cookie. A failure is retried on the next page load.
  onMount(() => void callAuthRoute('get-session').catch(() => {}));
  afterNavigate(() => workspace.isNarrow.current && closeSidebar());

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    workspace.isSearching = true;
  }
</script>

<svelte:window {onkeydown} />

<div class="app">
  <a class="skip button" href="#content">{t.sidebar.skip}</a>
  {#if workspace.isSidebarOpen && workspace.isNarrow.current}
    <Dialog label={t.sidebar.chats} placement="start" onclose={closeSidebar}><Sidebar /></Dialog>
  {:else if workspace.isSidebarOpen}
    <Sidebar />
  {/if}
  <main id="content" class="grow" tabindex="-1">
    <div class="connection" role="status">
      {#if workspace.isConnectionLost}
        <p class="card row small"><WifiOff size={15} />{t.common.connectionLost}</p>
      {/if}
    </div>
    {@render children()}
  </main>
</div>

{#if workspace.isSearching}<SearchDialog />{/if}
{#if data.lastPasswordReset}
  {#await import('#lib/accounts/ResetNotice.svelte') then { default: ResetNotice }}
    <ResetNotice passwordReset={data.lastPasswordReset} />
  {/await}
{/if}

<style>
  .app {
    position: fixed;
    inset: 0;
    display: flex;
  }

  main {
    position: relative;
    display: flex;
  }

  .skip {
    position: absolute;
    z-index: 2;
    margin: 0.5rem;

    &:not(:focus) {
      translate: 0 -200%;
    }
  }

  .connection {
    position: absolute;
    inset: var(--bar-height) 0 auto;
    z-index: 2;
    display: grid;
    justify-content: center;
    pointer-events: none;

    p {
      padding: 0.375rem 0.75rem;
      color: var(--caution);
      box-shadow: var(--shadow-low);
    }
  }
</style>
