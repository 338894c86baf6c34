<script lang="ts">
  import CopyButton from '#lib/ui/CopyButton.svelte';
  import Code from './Code.svelte';

  interface Props {
    code: string;
    language: string;
    /** The block is the top of another card, so it has no frame, and its lines wrap. */
    isEmbedded?: boolean;
  }

  let { code, language, isEmbedded = false }: Props = $props();
</script>

<figure class={isEmbedded ? 'isEmbedded' : 'card'}>
  <figcaption class="row soft">
    <span class="grow one-line">{language}</span>
    <CopyButton text={code} />
  </figcaption>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
  <pre tabindex="0"><Code {code} language={language.replace(/\s.*/, '')} /></pre>
</figure>

<style>
  figure {
    background: var(--sunken);
  }

  figcaption {
    padding: 0.125rem 0.25rem 0 1rem;
    font-size: var(--text-xs);
  }

  pre {
    padding: 0 1rem 0.875rem;
    overflow-x: auto;
    font-size: var(--text-sm);
    line-height: 1.6;
  }

  .isEmbedded pre {
    max-height: 12rem;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
