<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { client, type QueryOutput } from '#lib/client.ts';
  import { formatDate, t } from '#lib/language.svelte.ts';
  import { attachArrowNavigation } from '#lib/ui/arrow-keys.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import { Paperclip, Search } from '#lib/ui/icons.ts';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';

  type SearchResult = QueryOutput<typeof client.chats.search>[number];

  /** A full page of `chats.search`, after which there may be more. */
  const pageSize = 30;
  const workspace = getWorkspace();
  let query = $state('');
  const search = new Query(async () => (query.trim() ? loadPage(query.trim()) : null));
  const results: SearchResult[] = $derived(
    search.value?.chats ??
      workspace.chats.value?.chats.slice(0, 8).map((chat) => ({ ...chat, match: null })) ??
      [],
  );

  const stripMarkdown = (markdown: string) =>
    markdown.replace(/\]\([^)]*\)|(?<!\w)#+|[[|*`]|-{3,}/g, '');
  const closeDialog = () => (workspace.isSearching = false);

  async function loadPage(query: string, earlierChats: SearchResult[] = []) {
    const page = await client.chats.search.query({ query, offset: earlierChats.length });
    // A chat that changed between two pages can be in both.
    const newChats = page.filter(({ id }) => !earlierChats.some((chat) => chat.id === id));
    return { query, chats: [...earlierChats, ...newChats], hasMore: page.length === pageSize };
  }

  async function showNextPage() {
    const shown = search.value;
    const extended = shown && (await loadPage(shown.query, shown.chats));
    if (search.value === shown) search.value = extended;
  }

  async function openResult({ id, match }: SearchResult) {
    const chat = workspace.open(id);
    const terms = search.value?.query.split(/\s+/) ?? [];
    const { messageId, attachment } = match ?? {};
    chat.searchTarget = undefined;
    closeDialog();
    await goto(resolve(`chat/${id}`));
    if (attachment) chat.showFile(attachment.id, { section: attachment.section, terms });
    if (messageId) await runWithErrorToast(() => chat.showSearchResult(messageId, terms));
  }

  async function openFirstResult(event: SubmitEvent) {
    event.preventDefault();
    await search.reload();
    if (results[0]) await openResult(results[0]);
  }
</script>

<Dialog label={t.sidebar.search} placement="top" onclose={closeDialog}>
  <div class="search" {@attach attachArrowNavigation}>
    <form class="row" role="search" onsubmit={openFirstResult}>
      <Search size={18} class="soft" />
      <input
        class="grow"
        aria-label={t.sidebar.searchHint}
        placeholder={t.sidebar.searchHint}
        maxlength="200"
        bind:value={() => query, (text) => ((query = text), search.reload())}
      />
    </form>
    <div class="results">
      {#if search.error}<ErrorMessage error={search.error} retry={search.reload} />{/if}
      {#each results as chat (chat.id)}
        <button class="option" onclick={() => openResult(chat)}>
          <span class="row">
            <span class="title grow one-line">{chat.title || t.sidebar.untitled}</span>
            <span class="soft small">{formatDate(chat.updatedAt)}</span>
          </span>
          {#if chat.match?.attachment}
            <span class="row soft small">
              <Paperclip size={13} /><span class="one-line">{chat.match.attachment.name}</span>
            </span>
          {/if}
          {#if chat.match?.snippet}<span class="snippet soft small">
              {stripMarkdown(chat.match.snippet)}
            </span>{/if}
        </button>
      {:else}
        <p class="soft" role="status">{search.value ? t.sidebar.noMatches : t.sidebar.noChats}</p>
      {/each}
      {#if search.value?.hasMore}
        <button class="option soft" onclick={() => runWithErrorToast(showNextPage)}>
          {t.common.showMore}
        </button>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .search {
    width: 38rem;
    max-width: 100%;
  }

  form {
    padding: 0 1rem;
    border-bottom: 1px solid var(--line);
  }

  input {
    height: 3.25rem;
    border: 0;
    background: none;
    font-size: var(--text-lg);
    outline: none;
  }

  .results {
    max-height: 60dvh;
    padding: 0.375rem;
    overflow-y: auto;
  }

  .option {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
    padding-block: 0.5rem;
  }

  .title {
    font-weight: 500;
  }

  .snippet {
    max-height: 2lh;
    overflow: hidden;
  }

  p {
    padding: 1.5rem;
    text-align: center;
  }
</style>
