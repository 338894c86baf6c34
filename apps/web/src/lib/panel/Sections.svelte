<!-- The fallback preview: the extracted sections of a file. -->
<script lang="ts">
  import { client, type QueryOutput } from '#lib/client.ts';
  import { getAttachmentAddress } from '#lib/files/attachment.ts';
  import { t } from '#lib/language.svelte.ts';
  import Code from '#lib/markdown/Code.svelte';
  import Markdown from '#lib/markdown/Markdown.svelte';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import { onNearViewport } from '#lib/ui/near-viewport.ts';
  import type { AttachmentView } from '@satchel/client';
  import type { PreviewProps, SectionFormat } from '@satchel/plugin/preview';
  import { highlightTarget } from '@satchel/quotes/highlight';
  import { onDestroy } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';

  type Section = QueryOutput<typeof client.attachments.sections>['sections'][number];

  interface Props {
    file: AttachmentView;
    format: SectionFormat;
    target: PreviewProps['target'];
  }

  let { file, format, target }: Props = $props();
  /** The number of sections rendered each time the user scrolls near the end. */
  const batchSize = 4;
  const loaded = new SvelteMap<number, Section>();
  let error: unknown = $state.raw();

  const extension = $derived(file.name.split('.').slice(1).at(-1) ?? '');
  const cited = $derived(Math.min(target?.section ?? 1, file.sectionsRead));
  let first = $derived(Math.max(1, cited));
  let last = $derived(Math.max(1, cited) - 1);
  const visibleSections = $derived(
    Array.from({ length: last - first + 1 }, (_, index) => loaded.get(first + index)),
  );

  let isDestroyed = false;
  onDestroy(() => (isDestroyed = true));

  async function loadSections(from: number, to: number) {
    try {
      for (let cursor = from; cursor <= to; cursor++) {
        if (loaded.has(cursor)) continue;
        const { sections } = await client.attachments.sections.query({
          ...getAttachmentAddress(file),
          cursor,
        });
        if (isDestroyed) return;
        for (const section of sections) loaded.set(section.number, section);
      }
      [first, last, error] = [Math.min(first, from), Math.max(last, to), undefined];
    } catch (cause) {
      error = cause;
    }
  }

  const loadNextSections = () =>
    loadSections(last + 1, Math.min(last + batchSize, file.sectionsRead));
  const loadPreviousSections = () => loadSections(Math.max(1, first - batchSize), first - 1);
</script>

{#key cited}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
  <div
    class="sections"
    tabindex="0"
    data-scrolls
    {@attach (view) => target && highlightTarget(view, target)}
  >
    {#if first > 1}<button class="button small" data-unsearchable onclick={loadPreviousSections}>
        {t.panel.earlier}
      </button>{/if}
    {#each visibleSections.filter((section) => !!section) as { number, label, text, note, hasPicture } (number)}
      <!-- A quotation may continue in the next section. -->
      <div class="section" data-unsearchable={number < cited || number > cited + 1 || undefined}>
        {#if file.sectionsRead > 1}
          <h3 class={['soft', { isCited: number === target?.section }]} data-unsearchable>
            {t.errors.translate(label)}
          </h3>
        {/if}
        {#if note}<p class="soft small" data-unsearchable>{t.errors.translate(note)}</p>{/if}
        {#if hasPicture && file.viewable}
          <img
            src={client.viewUrl({ ...getAttachmentAddress(file), page: number, size: 1280 })}
            alt={label}
          />
        {/if}
        {#if format !== 'plain'}<Markdown
            {text}
            isExtracted={format === 'extracted'}
          />{:else}<pre><Code code={text} language={extension} /></pre>{/if}
      </div>
    {/each}
    {#if error}<ErrorMessage {error} retry={loadNextSections} />{/if}
    {#key last}
      {#if last < file.sectionsRead}<div {@attach onNearViewport(loadNextSections)}></div>{/if}
    {/key}
  </div>
{/key}

<style>
  .sections {
    flex: 1;
    padding: 1rem;
    overflow-y: auto;
  }

  * + .section {
    margin-top: 1.25rem;
  }

  h3 {
    margin-bottom: 0.5rem;
    padding-bottom: 0.25rem;
    border-bottom: 1px solid var(--line);
    font-size: var(--text-xs);
    font-weight: 500;
  }

  .isCited {
    border-color: var(--accent);
    color: var(--accent);
  }

  pre {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  img {
    max-width: 100%;
  }
</style>
