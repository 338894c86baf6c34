<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { theme } from '#lib/theme.svelte.ts';
  import CodeBlock from './CodeBlock.svelte';

  const props: { source: string } = $props();
  const { source } = $derived(props);
  const drawing = $derived(loadAndDraw(source, theme.isDark));

  async function loadAndDraw(source: string, isDark: boolean) {
    const { drawDiagram } = await import('./draw-diagram.ts');
    return drawDiagram(source, isDark);
  }
</script>

{#snippet code()}<CodeBlock code={source} language="mermaid" />{/snippet}

{#await drawing}
  {@render code()}
{:then { src, width }}
  <figure>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
    <div class="wide" tabindex="0">
      <img {src} {width} alt={t.chat.diagram} style:min-width="{0.6 * width}px" />
    </div>
    <details>
      <summary class="soft small">{t.chat.diagramSource}</summary>
      {@render code()}
    </details>
  </figure>
{:catch}
  {@render code()}
  <p class="soft small">{t.chat.diagramFailed}</p>
{/await}

<style>
  img {
    display: block;
    max-width: 100%;
  }
</style>
