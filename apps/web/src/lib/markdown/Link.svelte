<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import type { Tokens } from 'marked';
  import type { Snippet } from 'svelte';
  import { parseWebUrl } from './parse.ts';

  let { token, children }: { token: Tokens.Link | Tokens.Image; children: Snippet } = $props();
  const url = $derived(parseWebUrl(token.href));
</script>

{#snippet link(content: Snippet)}
  <a href={url?.href} title={url?.href} target="_blank" rel="external noopener noreferrer">
    {@render content()}
  </a>
{/snippet}

<!-- Images render as links, since a hostile file could exfiltrate the chat through an image URL. -->
{#snippet image()}
  <span class="badge">{t.chat.remoteImage(url?.host ?? '')}</span> {@render children()}
{/snippet}

{#if url}
  {@render link(token.type === 'image' ? image : children)}{token.title ? ` (${token.title})` : ''}
{:else}
  <!-- It may be code that resembles a link, such as `handlers[index](event)`. -->
  {token.raw}
{/if}

<style>
  .badge {
    display: inline-block;
  }
</style>
