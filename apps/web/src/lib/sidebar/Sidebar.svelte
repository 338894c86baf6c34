<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { callAuthRoute } from '#lib/access/auth.ts';
  import { t } from '#lib/language.svelte.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Files, LogOut, PanelLeft, Search, Settings, SquarePen } from '#lib/ui/icons.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import Menu from '#lib/ui/Menu.svelte';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { onNearViewport } from '#lib/ui/near-viewport.ts';
  import { broadcastToTabs } from '#lib/workspace/shared-events.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { groupByPeriod } from './chat-list.ts';
  import ChatLink from './ChatLink.svelte';
  import ProjectList from './ProjectList.svelte';

  const workspace = getWorkspace();
  const { user, chats } = workspace;

  async function signOut() {
    await callAuthRoute('sign-out', {});
    broadcastToTabs(user.id, { type: 'signed-out' });
  }
</script>

<nav aria-label={t.sidebar.chats}>
  <header class="row">
    <img src="/icon.svg" alt="" width="24" height="24" />
    <span class="grow">Satchel</span>
    <IconButton
      icon={PanelLeft}
      size={18}
      label={t.sidebar.hide}
      onclick={() => (workspace.isSidebarOpen = false)}
    />
  </header>
  <div class="actions">
    <a class="option" href={resolve('chat')}><SquarePen size={16} />{t.sidebar.newChat}</a>
    <button
      class="option"
      aria-keyshortcuts="Control+K Meta+K"
      onclick={() => (workspace.isSearching = true)}
    >
      <Search size={16} />{t.sidebar.search}
    </button>
    {#if workspace.settings.enabled}
      <a
        class="option"
        href={resolve('files')}
        aria-current={page.route.id === '/(app)/files' ? 'page' : undefined}
      >
        <Files size={16} />{t.library.title}
      </a>
    {/if}
    <ProjectList />
  </div>

  <div class="chats" data-scrolls>
    <QueryResult query={chats}>
      {#snippet children(list)}
        {#each groupByPeriod(list.chats) as [period, listed] (period)}
          <h2 class="soft">{t.sidebar[period]}</h2>
          <ul>
            {#each listed as chat (chat.id)}<ChatLink {chat} />{/each}
          </ul>
        {:else}
          <p class="soft small">{t.sidebar.noChats}</p>
        {/each}
        {#key list.chats.length}
          {#if list.nextCursor}<div {@attach onNearViewport(() => chats.loadMore())}></div>{/if}
        {/key}
      {/snippet}
    </QueryResult>
  </div>

  <footer>
    <button class="option" popovertarget="account-menu">
      <span class="avatar" aria-hidden="true">{[...user.name][0]}</span>
      <span class="one-line">{user.name}</span>
    </button>
    <Menu id="account-menu" side="above">
      <p class="email soft small one-line">{user.email}</p>
      <a class="option" href={resolve('settings')}><Settings size={16} />{t.settings.title}</a>
      <button class="option" onclick={() => runWithErrorToast(signOut)}>
        <LogOut size={16} />{t.access.signOut}
      </button>
    </Menu>
    <a
      class="icon-button"
      href={resolve('settings')}
      aria-label={t.settings.title}
      title={t.settings.title}
    >
      <Settings size={18} />
    </a>
  </footer>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 16.5rem;
    height: 100%;
    border-inline-end: 1px solid var(--line);
    background: var(--sunken);
  }

  header {
    flex: none;
    height: var(--bar-height);
    padding-inline: 0.875rem 0.5rem;
    font-size: var(--text-lg);
    font-weight: 600;
    letter-spacing: -0.01em;
  }

  .actions,
  .chats,
  footer {
    padding: 0.25rem 0.5rem;
  }

  .chats {
    flex: 1;
    overflow-y: auto;
  }

  h2,
  .chats p {
    padding: 1rem 0.625rem 0.25rem;
  }

  h2 {
    font-size: var(--text-xs);
    font-weight: 500;
  }

  footer {
    display: flex;
    align-items: center;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);

    > .option {
      min-width: 0;
      padding-inline: 0.375rem;
    }
  }

  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    border-radius: 50%;
    background: var(--accent-tint);
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 600;
    text-transform: uppercase;
  }

  .email {
    width: 14.75rem;
    padding: 0.375rem 0.625rem;
  }
</style>
