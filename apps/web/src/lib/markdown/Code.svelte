<script lang="ts" module>
  let highlighter: typeof import('./highlight.ts') | undefined = $state.raw();
</script>

<script lang="ts">
  const props: { code: string; language: string } = $props();
  const { code, language } = $derived(props);
  const html = $derived(highlighter?.highlightCode(code, language));

  $effect(() => {
    // Until it has loaded, or if it cannot be, the code is shown plain.
    if (language)
      import('./highlight.ts').then(
        (loaded) => (highlighter = loaded),
        () => {},
      );
  });
</script>

{#if html}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- highlight.js has escaped the code. -->
  <code>{@html html}</code>
{:else}
  <code>{code}</code>
{/if}

<style>
  code {
    display: block;
    tab-size: 4;
  }

  code :global {
    :is(.hljs-keyword, .hljs-selector-tag, .hljs-name, .hljs-deletion, .hljs-meta) {
      color: var(--code-keyword);
    }

    :is(.hljs-string, .hljs-regexp, .hljs-addition) {
      color: var(--code-string);
    }

    :is(.hljs-number, .hljs-literal, .hljs-symbol, .hljs-type, .hljs-variable) {
      color: var(--code-number);
    }

    :is(.hljs-title, .hljs-built_in, .hljs-attr, .hljs-attribute, .hljs-section) {
      color: var(--code-name);
    }

    :is(.hljs-comment, .hljs-quote) {
      color: var(--text-soft);
      font-style: italic;
    }
  }
</style>
