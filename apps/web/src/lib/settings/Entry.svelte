<!-- A row of a settings list. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    detail: string;
    /** The chat that the title links to. */
    chatId?: string;
    footer?: Snippet;
    children?: Snippet;
  }

  let { title, detail, chatId, footer, children }: Props = $props();
</script>

<li class="row">
  <div class="grow">
    <bdi class="one-line">
      {#if chatId}<a href={resolve(`chat/${chatId}`)}>{title}</a>{:else}{title}{/if}
    </bdi>
    <span class="soft small one-line">{detail}</span>
    {@render footer?.()}
  </div>
  {@render children?.()}
</li>

<style>
  li {
    padding: 0.5625rem 0.625rem 0.5625rem 0.875rem;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  div {
    display: grid;
  }

  bdi {
    font-weight: 500;
    text-align: left;
  }

  a {
    color: inherit;

    &:not(:hover) {
      text-decoration: none;
    }
  }
</style>
