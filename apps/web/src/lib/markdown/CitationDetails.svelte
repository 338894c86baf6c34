<!-- Only phrasing content, since a citation is inside a paragraph. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import type { Citation } from '@satchel/client';
  import { explainCitation } from '@satchel/client/labels';

  interface Props {
    quote: string | null;
    citation: Citation | undefined;
    /** Undefined if the chat has no such file. */
    fileName: string | undefined;
    onopen: () => void;
  }

  let { quote, citation, fileName, onopen }: Props = $props();
  const isMissing = $derived(citation?.status === 'not_found');
</script>

<span class="stack" data-unsearchable>
  {#if citation}
    <strong class={{ danger: isMissing && !citation.isInconclusive }}>
      {fileName ? explainCitation(t, citation) : t.citations.noFile}
    </strong>
  {/if}
  {#if quote && (!citation || isMissing)}<q dir="auto">{quote}</q>{/if}
  {#if citation?.passage}
    {const { before, text, after } = $derived(citation.passage)}
    {#if isMissing}<span class="soft small">{t.citations.closestPassage}</span>{/if}
    <span class="passage soft" dir="auto">{before}<mark>{text}</mark>{after}</span>
  {/if}
  {#if fileName}
    <!-- The chip has the same action for keyboards. -->
    <button class="link-button small" tabindex="-1" onclick={onopen}>
      {t.files.open(
        [fileName, t.errors.translate(citation?.label ?? '')].filter(Boolean).join(', '),
      )}
    </button>
  {/if}
</span>

<style>
  .stack {
    gap: 0.5rem;
  }

  .passage {
    padding-inline-start: 0.75rem;
    border-inline-start: 2px solid var(--line-strong);
  }

  mark {
    background: var(--match);
    color: var(--text);
  }

  @media (pointer: coarse) {
    button {
      min-height: 2.75rem;
    }
  }
</style>
