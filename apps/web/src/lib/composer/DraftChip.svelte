<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import FileCard from '#lib/files/FileCard.svelte';
  import { describeFile } from '#lib/files/attachment.ts';
  import { t } from '#lib/language.svelte.ts';
  import { getErrorMessage } from '#lib/ui/errors.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { RotateCw, Upload, X } from '#lib/ui/icons.ts';
  import { announce } from '#lib/ui/notices.svelte.ts';
  import {
    canRetry,
    isUploadPending,
    type Composer,
    type DraftFile,
  } from '@satchel/client/composer';
  import { untrack } from 'svelte';

  interface Props {
    file: DraftFile;
    composer: Composer;
    attach: () => void;
    onremove: () => void;
  }

  let { file, composer, attach, onremove }: Props = $props();
  const chat = getChat();
  const { name, status } = $derived(file);
  const attachment = $derived(file.status === 'ready' ? file.attachment : undefined);
  const progress = $derived(file.status === 'uploading' ? file.progress : 0);

  const detail = $derived.by(() => {
    const size = t.files.size(file.size);
    // A directory has no size until it is packed.
    if (!file.size && isUploadPending(file)) return t.files.reading;
    switch (file.status) {
      case 'queued':
        return `${size} · ${t.files.queued}`;
      case 'uploading':
        return `${size} · ${progress < 1 ? t.files.uploading(Math.round(progress * 100)) : t.files.reading}`;
      case 'ready':
        return describeFile(file.attachment);
      case 'expired':
        if (file.attachment.state === 'deleted') return t.library.deleted;
        return `${t.files.expired} · ${t.files.uploadAgain}`;
      case 'failed':
        // Strips the file name prefix, which the card already shows.
        return getErrorMessage(file.error).replace(/^[“«].*?[”»][:：] ?/, '');
    }
  });

  const wasUploadedHere = untrack(() => 'source' in file);
  $effect(() => {
    if (!wasUploadedHere || status === 'queued') return;
    untrack(() => announce(status === 'ready' ? t.files.attached(name) : `${name}: ${detail}`));
  });

  function removeFile() {
    void composer.remove(file);
    onremove();
  }
</script>

<li class={status}>
  <FileCard
    {name}
    {detail}
    {attachment}
    source={'source' in file && file.source instanceof File ? file.source : undefined}
    hasError={status === 'failed' || status === 'expired'}
    onopen={attachment && (() => chat.showFile(attachment.id))}
  >
    {#if canRetry(file)}
      <IconButton
        icon={RotateCw}
        label={t.files.retry(name)}
        onclick={() => composer.retry(file)}
      />
    {:else if status === 'expired'}
      <IconButton icon={Upload} label={t.files.uploadAgain} onclick={attach} />
    {/if}
    <IconButton
      icon={X}
      label={isUploadPending(file) ? t.files.cancel(name) : t.files.remove(name)}
      onclick={removeFile}
    />
  </FileCard>
  {#if isUploadPending(file)}
    <div
      role="progressbar"
      aria-label={name}
      aria-valuenow={Math.round(progress * 100)}
      class={{ isReading: progress >= 1 }}
      style:scale="{progress} 1"
    ></div>
  {/if}
</li>

<style>
  li {
    position: relative;
    overflow: clip;
    min-width: 0;
    border-radius: var(--radius-md);
    animation: appear 0.15s;
  }

  .failed {
    grid-column: 1 / -1;
    /* A long list scrolls, which must not hide an error. */
    order: -1;
  }

  div {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 0.2s;
  }

  .isReading {
    animation: appear 0.7s infinite alternate;
  }
</style>
