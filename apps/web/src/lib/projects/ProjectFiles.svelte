<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { client } from '#lib/client.ts';
  import DropZone from '#lib/composer/DropZone.svelte';
  import { pickFiles } from '#lib/composer/pick-files.ts';
  import { describeFile } from '#lib/files/attachment.ts';
  import DownloadLink from '#lib/files/DownloadLink.svelte';
  import FileCard from '#lib/files/FileCard.svelte';
  import { t } from '#lib/language.svelte.ts';
  import FilePicker from '#lib/library/FilePicker.svelte';
  import SearchInput from '#lib/library/SearchInput.svelte';
  import Group from '#lib/settings/Group.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Files, Upload, X } from '#lib/ui/icons.ts';
  import { confirmAction } from '#lib/ui/notices.svelte.ts';
  import Spinner from '#lib/ui/Spinner.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import type { AttachmentView } from '@satchel/client';
  import { untrack } from 'svelte';
  import { getProjectUploads } from './project-uploads.svelte.ts';

  let { projectId, canEdit }: { projectId: string; canEdit: boolean } = $props();
  const pageSize = 50;
  const { settings } = getWorkspace();
  const chat = getChat();
  const uploads = getProjectUploads(
    untrack(() => projectId),
    settings,
  );
  let isPickingStoredFiles = $state(false);
  let query = $state('');
  let shownCount = $state(pageSize);
  const files = $derived(chat.stored.value?.attachments ?? []);
  const matches = $derived(
    files.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase())).reverse(),
  );

  function removeFile({ id: attachmentId, name }: AttachmentView) {
    const { removeQuestion: title, removeWarning } = t.projects;
    confirmAction({ title, warning: removeWarning(name), action: t.common.remove }, () =>
      client.projects.removeFile.mutate({ projectId, attachmentId }),
    );
  }
</script>

<svelte:window onbeforeunload={(event) => uploads.queue.length && event.preventDefault()} />

<Group title={t.library.title} description={t.projects.filesLead}>
  {#if canEdit}
    <div class="actions row">
      <button class="button" onclick={async () => uploads.addFiles(await pickFiles(settings))}>
        <Upload size={16} />{t.projects.upload}
      </button>
      <button class="button" onclick={() => (isPickingStoredFiles = true)}>
        <Files size={16} />{t.library.choose}
      </button>
    </div>
    <DropZone ondrop={uploads.addFiles} />
  {/if}
  {#if uploads.queue.length}
    <p class="row soft" role="status">
      <Spinner size={16} />{t.projects.uploading(uploads.queue.length)}
    </p>
  {/if}
  {#if uploads.failures.length}
    <div role="alert">
      <ul>
        {#each uploads.failures as failure (failure)}
          <li><FileCard name={failure.source.name} detail={failure.message} hasError /></li>
        {/each}
      </ul>
    </div>
    <div class="row">
      <button class="button small" onclick={uploads.retryFailures}>{t.common.retry}</button>
      <button class="button small" onclick={() => (uploads.failures = [])}>{t.common.close}</button>
    </div>
  {/if}
  {#if files.length > 10 || query}<SearchInput bind:value={query} />{/if}
  <ul aria-label={t.library.title}>
    {#each matches.slice(0, shownCount) as file (file.id)}
      <li>
        <FileCard
          name={file.name}
          detail={file.failure ?? (file.complete ? describeFile(file) : t.files.reading)}
          hasError={!!file.failure}
          attachment={file}
          onopen={() => chat.showFile(file.id)}
        >
          <DownloadLink {file} />
          {#if canEdit}<IconButton
              icon={X}
              label={t.files.remove(file.name)}
              onclick={() => removeFile(file)}
            />{/if}
        </FileCard>
      </li>
    {:else}
      {#if query}<li class="soft">{t.library.noMatches}</li>{/if}
    {/each}
  </ul>
  {#if matches.length > shownCount}
    <button class="button" onclick={() => (shownCount += pageSize)}>{t.common.showMore}</button>
  {/if}
</Group>

{#if isPickingStoredFiles}
  <FilePicker onpick={uploads.addFiles} onclose={() => (isPickingStoredFiles = false)} />
{/if}

<style>
  .actions {
    flex-wrap: wrap;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 0.5rem;
  }
</style>
