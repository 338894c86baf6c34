<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { client } from '#lib/client.ts';
  import { getAttachmentAddress } from '#lib/files/attachment.ts';
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import LoadingIndicator from '#lib/ui/LoadingIndicator.svelte';
  import type { AttachmentView } from '@satchel/client';
  import { getAttachmentIds } from '@satchel/client/composer';
  import { untrack } from 'svelte';
  import { describeCoverage } from './coverage.ts';

  let { file }: { file: AttachmentView } = $props();
  const chat = getChat();
  const composer = $derived(
    chat.drafts.all.find(({ state }) => getAttachmentIds(state).attachmentIds.includes(file.id)) ??
      chat.drafts.main,
  );

  const draft = $derived(getAttachmentIds($composer));
  const messageId = $derived(
    chat.messages.findLast(
      ({ role, parts }) =>
        role === 'user' && parts.some((part) => 'id' in part && part.id === file.id),
    )?.id,
  );
  /** Serializes the preview's inputs except the text, so that typing does not trigger a request. */
  const dependencyKey = $derived(
    JSON.stringify([chat.model.id, draft, messageId, file.sectionsRead, file.tokens]),
  );
  const loading = $derived((void dependencyKey, untrack(loadPreview)));

  function loadPreview() {
    const files = draft.attachmentIds.includes(file.id)
      ? { ...draft, text: $composer.text }
      : { attachmentIds: [file.id], messageId };
    return client.attachments.preview.query({
      chatId: file.chatId,
      model: chat.model.id,
      ...files,
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
<div class="view stack" tabindex="0">
  {#await loading}
    <LoadingIndicator />
  {:then preview}
    {const shown = $derived(preview.files.find(({ id }) => id === file.id))}
    {#if shown}
      <dl>
        {#each describeCoverage(file, shown, preview.hasTools) as [label, share] (label)}
          <div class="card">
            <dt class="soft">{label}</dt>
            <dd>{share}</dd>
          </div>
        {/each}
      </dl>
      <p class="soft small">{t.panel.exactly(chat.model.label)}</p>
      {#each shown.pieces as piece, index (index)}
        {#if piece.type === 'text'}
          <pre>{piece.text}</pre>
        {:else}
          {const { section: page, width, height } = $derived(piece)}
          <figure>
            <img
              src={client.viewUrl({
                ...getAttachmentAddress(file),
                page,
                size: Math.max(width, height),
              })}
              alt={file.name}
              {width}
              {height}
            />
            <figcaption class="soft small">{width} × {height}</figcaption>
          </figure>
        {/if}
      {/each}
    {:else}
      <p class="soft">{t.panel.summarised}</p>
    {/if}
  {:catch error}
    <ErrorMessage {error} />
  {/await}
</div>

<style>
  .view {
    flex: 1;
    gap: 0.75rem;
    padding: 1rem;
    overflow-y: auto;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.5rem;

    div {
      padding: 0.5rem 0.75rem;
    }
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    font-weight: 500;
  }

  pre {
    padding: 0.75rem;
    border-radius: var(--radius-sm);
    background: var(--sunken);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  img {
    max-width: 100%;
    height: auto;
    border-radius: var(--radius-sm);
  }
</style>
