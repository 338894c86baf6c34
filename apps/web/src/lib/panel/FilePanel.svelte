<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import DownloadLink from '#lib/files/DownloadLink.svelte';
  import { describeFile } from '#lib/files/attachment.ts';
  import { t } from '#lib/language.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { X } from '#lib/ui/icons.ts';
  import type { AttachmentView } from '@satchel/client';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import CompareView from './CompareView.svelte';
  import ContainerPreview from './container/ContainerPreview.svelte';
  import ExtractionActions from './ExtractionActions.svelte';
  import ModelView from './ModelView.svelte';
  import PluginPreview from './PluginPreview.svelte';

  const chat = getChat();
  const isWideScreen = new MediaQuery('min-width: 70rem');
  const file = $derived(chat.findAvailableFile(chat.panel?.attachmentId));
  const documents = $derived(
    chat.files.filter(
      ({ unit, state }) => unit !== 'picture' && ['sent', 'unsent'].includes(state),
    ),
  );
  const views = $derived([
    'preview' as const,
    // Only a file that the user attaches to a message has a model view.
    ...(file?.authorId && file.chatId === chat.id && chat.kind === 'chat'
      ? ['modelView' as const]
      : []),
    ...(documents.length > 1 && documents.some(({ id }) => id === file?.id)
      ? ['compare' as const]
      : []),
  ]);
  // Resets to the preview tab whenever the panel's target changes.
  let view: (typeof views)[number] = $derived((void chat.panel, 'preview'));

  let comparedPair: [string, string] | undefined = $state();

  function selectView(name: typeof view, { id }: AttachmentView) {
    view = name;
    if (name !== 'compare' || comparedPair?.includes(id)) return;
    // Of only two files, the one that was attached first is taken as the older version.
    const [first, second, third] = documents;
    comparedPair = first && second && !third ? [first.id, second.id] : ['', id];
  }

  onMount(() => void chat.projectFiles.reload());

  // A panel that covers the page has a history entry, so that Back closes it.
  let hasHistoryEntry = false;
  onMount(() => {
    if (isWideScreen.current || page.state.isPanelOpen) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- The URL does not change.
    void goto(page.url.href, { shallow: true, state: { isPanelOpen: true } });
  });
  $effect(() => {
    if (page.state.isPanelOpen) hasHistoryEntry = true;
    else if (hasHistoryEntry) chat.panel = undefined;
  });

  function closePanel() {
    if (page.state.isPanelOpen) history.back();
    else chat.panel = undefined;
  }

  /** Gives the non-modal panel a dialog's focus behavior: focus on open, restore on close. */
  function attachFocusHandling(panel: HTMLElement) {
    const opener = document.activeElement;
    panel.focus();
    panel.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && !panel.querySelector('dialog[open]')) closePanel();
    });
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }
</script>

{#snippet content(file: AttachmentView)}
  <div class="panel">
    <header class="row">
      <div class="grow">
        <h2 class="one-line"><bdi>{file.name}</bdi></h2>
        <p class="soft one-line">{describeFile(file)}</p>
      </div>
      <DownloadLink {file} />
      <IconButton icon={X} size={18} label={t.common.close} onclick={closePanel} />
    </header>
    <div class="tabs">
      {#each views as name (name)}
        <button aria-pressed={view === name} onclick={() => selectView(name, file)}>
          {t.panel[name]}
        </button>
      {/each}
    </div>
    {#if chat.canChange(file)}<ExtractionActions {file} />{/if}
    <!-- An inactive view keeps its layout, and therefore its scroll position. -->
    <div class="views">
      <!-- Remounts the views for another file, or for a new extraction of this one. -->
      {#key [file.id, file.encoding, file.isOutdated, !file.failure].join()}
        <div inert={view !== 'preview'}>
          {#if file.entryCount}<ContainerPreview {file} target={chat.panel} />{:else}<PluginPreview
              {file}
              target={chat.panel}
            />{/if}
        </div>
        {#if view === 'modelView'}<div><ModelView {file} /></div>{/if}
      {/key}
      {#if comparedPair}
        <div inert={view !== 'compare'}>
          <CompareView files={documents} bind:pair={comparedPair} />
        </div>
      {/if}
    </div>
  </div>
{/snippet}

{#if file && isWideScreen.current}
  <section aria-label={file.name} tabindex="-1" {@attach attachFocusHandling}>
    {@render content(file)}
  </section>
{:else if file}
  <Dialog label={file.name} placement="end" onclose={closePanel}>{@render content(file)}</Dialog>
{/if}

<style>
  section {
    flex: 0 0 min(46%, 48rem);
    min-width: 0;
    border-inline-start: 1px solid var(--line);
    animation: appear 0.15s;
  }

  .panel {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--raised);
  }

  header {
    flex: none;
    gap: 0.125rem;
    height: var(--bar-height);
    padding: 0.25rem 0.625rem 0 1rem;
    line-height: 1.35;
  }

  p {
    font-size: var(--text-xs);
  }

  .tabs {
    padding-inline: 1rem;
  }

  .views {
    position: relative;
    flex: 1;

    > div {
      position: absolute;
      inset: 0;
      display: flex;
      flex-direction: column;
    }

    > [inert] {
      visibility: hidden;
    }
  }
</style>
