<script lang="ts">
  import type { MessagePart } from '#lib/chat/messages.ts';
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { client, hasErrorReason } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { RotateCw } from '#lib/ui/icons.ts';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { onMount } from 'svelte';
  import DownloadLink from './DownloadLink.svelte';
  import { getAttachmentAddress, describeFile } from './attachment.ts';
  import FileCard from './FileCard.svelte';

  let { part }: { part: MessagePart<'attachment'> } = $props();
  const chat = getChat();
  const { id, name } = $derived(part);
  const file = $derived(chat.file(id));
  let isMissing = $state(false);
  let hasImageError = $state(false);
  const isPicture = $derived(file?.unit === 'picture' && !isMissing && !hasImageError);
  /** An image that a model made, such as a chart, is content to read and so is not cropped. */
  const isFigure = $derived(isPicture && !file?.authorId);

  onMount(() => {
    if (file?.state === 'deleted') return;
    client.attachments.check
      .query({ chatId: chat.id ?? '', attachmentId: id })
      .catch((error: unknown) => (isMissing = hasErrorReason('gone', error)));
  });

  const openPanel = () => chat.showFile(id);
</script>

<li class={{ isPicture, isFigure }}>
  {#if file?.state === 'deleted'}
    <FileCard {name} detail={t.library.deleted} hasError />
  {:else if isMissing}
    <FileCard {name} detail={t.files.missing} hasError />
  {:else if !file}
    <FileCard {name} detail={t.files.size(part.size)} />
  {:else if isPicture}
    <button aria-label={t.files.open(name)} title={name} onclick={openPanel}>
      <img
        src={client.viewUrl({ ...getAttachmentAddress(file), size: isFigure ? 2000 : 640 })}
        alt=""
        loading="lazy"
        onerror={() => (hasImageError = true)}
      />
    </button>
    <span class="card"><DownloadLink {file} /></span>
    {#if file.originalSize && !isFigure}<p class="soft">{t.files.copyOf(file.originalSize)}</p>{/if}
  {:else}
    <FileCard {name} detail={describeFile(file)} attachment={file} onopen={openPanel}>
      {#if (file.failure || file.isOutdated) && chat.canChange(file)}
        <IconButton
          icon={RotateCw}
          label={t.files.readFileAgain(name)}
          onclick={() => runWithErrorToast(() => chat.readAgain(file))}
        />
      {/if}
      <DownloadLink {file} />
    </FileCard>
  {/if}
</li>

<style>
  li {
    position: relative;
  }

  span {
    position: absolute;
    inset: 0.375rem 0.375rem auto auto;
    display: flex;
    border-radius: var(--radius-sm);
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within, .isFigure) > span {
      opacity: 0;
    }
  }

  /* Takes the image's width, without widening the item. */
  p {
    contain: inline-size;
    font-size: var(--text-xs);
    text-align: end;
  }

  li:not(.isPicture) {
    width: 15rem;
    max-width: 100%;
  }

  button,
  img {
    display: block;
    border-radius: var(--radius-md);
  }

  /* A fixed size avoids layout shift when the image loads. */
  img {
    width: 15rem;
    height: 10rem;
    border: 1px solid var(--line);
    background: var(--tint);
    object-fit: cover;
  }

  :global(ul:has(> .isPicture ~ .isPicture)) img {
    width: 7.25rem;
    height: 7.25rem;
  }

  .isFigure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;

    /* On a narrow screen the image scrolls, since its labels would be illegible if it shrank. */
    > button {
      overflow-x: auto;
    }

    img {
      width: 100%;
      min-width: 32rem;
      height: auto;
      max-height: 36rem;
      aspect-ratio: auto 8 / 5;
      background: white;
      object-fit: contain;
    }

    > span {
      position: static;
      justify-self: end;
      border: 0;
      background: none;
    }
  }
</style>
