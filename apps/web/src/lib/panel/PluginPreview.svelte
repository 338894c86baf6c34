<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { client, type QueryOutput } from '#lib/client.ts';
  import { getAttachmentAddress } from '#lib/files/attachment.ts';
  import { t } from '#lib/language.svelte.ts';
  import { findPreview } from '#lib/plugins/components.ts';
  import { failure, loading } from '#lib/plugins/snippets.svelte';
  import { Info } from '#lib/ui/icons.ts';
  import type { AttachmentView } from '@satchel/client';
  import type { PreviewProps, SectionFormat } from '@satchel/plugin/preview';
  import { untrack } from 'svelte';
  import Sections from './Sections.svelte';

  type SectionPage = QueryOutput<typeof client.attachments.sections>;

  let { file, target }: { file: AttachmentView; target: PreviewProps['target'] } = $props();
  const chat = getChat();
  // Untracked, so that extraction progress does not reload the preview. Another file remounts it.
  const attachment = untrack(() => file);
  const address = getAttachmentAddress(attachment);
  const preview = findPreview(attachment);
  const ready = Promise.all([preview?.load(), client.attachments.check.query(address)]);

  async function loadSectionLabel(number: number) {
    const { sections } = await client.attachments.sections.query({ ...address, cursor: number });
    return sections[0]?.label;
  }

  async function loadAllSections() {
    const sections = [];
    for (let cursor: number | null = 1; cursor;) {
      const page: SectionPage = await client.attachments.sections.query({ ...address, cursor });
      sections.push(...page.sections);
      cursor = page.nextCursor;
    }
    return sections;
  }
</script>

{#snippet sections(format: SectionFormat)}
  <Sections {file} {format} {target} />
{/snippet}

{#if file.notes.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
  <div class="notes" tabindex="0">
    {#each file.notes as note, index (index)}
      <p class="row soft small"><Info size={14} />{t.errors.translate(note)}</p>
    {/each}
  </div>
{/if}

<div class="preview">
  {#await ready}
    {@render loading()}
  {:then [Preview]}
    <svelte:boundary>
      {#if preview && Preview}
        <Preview
          {attachment}
          {address}
          {target}
          procedures={preview.procedures}
          downloadUrl={client.downloadUrl({ ...address, inline: attachment.inline })}
          viewUrl={(options) => client.viewUrl({ ...address, ...options })}
          labels={t.preview}
          translate={t.errors.translate}
          showFile={chat.showFile}
          {loadSectionLabel}
          {loadAllSections}
          {sections}
          {loading}
          {failure}
        />
      {:else}
        {@render sections('extracted')}
      {/if}
      {#snippet failed()}{@render failure()}{/snippet}
    </svelte:boundary>
  {:catch error}
    {@render failure(error)}
  {/await}
</div>

<style>
  .notes {
    flex: none;
    max-height: 25%;
    overflow-y: auto;
  }

  p {
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }

  .preview {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
