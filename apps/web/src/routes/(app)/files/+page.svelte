<script lang="ts">
  import { resolve } from '$app/paths';
  import { client } from '#lib/client.ts';
  import { formatDate, t } from '#lib/language.svelte.ts';
  import { FileSearch, type ListedFile } from '#lib/library/file-search.svelte.ts';
  import FileResults from '#lib/library/FileResults.svelte';
  import SearchInput from '#lib/library/SearchInput.svelte';
  import StorageUsage from '#lib/library/StorageUsage.svelte';
  import Entry from '#lib/settings/Entry.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Download, Folder, Share, Trash } from '#lib/ui/icons.ts';
  import { confirmAction } from '#lib/ui/notices.svelte.ts';
  import PageLayout from '#lib/workspace/PageLayout.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';

  const search = new FileSearch();
  let usage: StorageUsage;

  const reloadPage = () => Promise.all([search.results.reload(), usage.reload()]);

  const workspace = getWorkspace();
  $effect(() => void (workspace.changeCount && untrack(search.results.reload)));

  function deleteFile({ id: fileId, name }: ListedFile) {
    const { deleteQuestion: title, deleteWarning } = t.library;
    confirmAction({ title, warning: deleteWarning(name), action: t.common.delete }, () =>
      client.files.delete.mutate({ fileId }).then(reloadPage),
    );
  }
</script>

<svelte:window onfocus={reloadPage} />

<PageLayout title={t.library.title}>
  <div class="stack">
    <StorageUsage bind:this={usage} />
    <div class="row">
      <SearchInput bind:value={() => search.filter.query, (query) => search.setFilter({ query })} />
      <select
        class="input"
        aria-label={t.library.order}
        bind:value={() => search.filter.order, (order) => search.setFilter({ order })}
      >
        <option value="recent">{t.library.recent}</option>
        <option value="size">{t.library.size}</option>
      </select>
    </div>
    <FileResults {search}>
      {#snippet row(file)}
        {const downloadLabel = $derived(t.files.download(file.name))}
        <Entry title={file.name} detail="{t.files.size(file.size)} · {formatDate(file.createdAt)}">
          {#snippet footer()}
            <div class="uses">
              {#each file.uses as { id, kind, title } (id)}
                <a
                  class="badge row"
                  href={kind === 'chat'
                    ? resolve(`chat/${id}`)
                    : kind === 'project'
                      ? resolve(`project/${id}`)
                      : resolve(`shared/${id}`)}
                >
                  {#if kind === 'project'}<Folder size={12} />{/if}
                  {#if kind === 'snapshot'}<Share size={12} /><span class="unseen">
                      {t.sharing.sharedLink}
                    </span>{/if}
                  <bdi class="one-line">{title || t.sidebar.untitled}</bdi>
                </a>
              {/each}
            </div>
          {/snippet}
          <a
            class="icon-button"
            href={client.fileUrl({ fileId: file.id })}
            rel="external"
            download
            aria-label={downloadLabel}
            title={downloadLabel}
          >
            <Download size={16} />
          </a>
          <IconButton
            icon={Trash}
            label={t.library.delete(file.name)}
            onclick={() => deleteFile(file)}
          />
        </Entry>
      {/snippet}
    </FileResults>
  </div>
</PageLayout>

<style>
  select {
    flex: none;
    width: auto;
  }

  .uses {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    min-width: 0;
    margin-top: 0.25rem;
  }

  .badge {
    gap: 0.25rem;
    max-width: min(14rem, 100%);
    min-height: 1.5rem;
    text-decoration: none;
  }
</style>
