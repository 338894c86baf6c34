<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '#lib/language.svelte.ts';
  import type { ListedChat } from './chat-list.ts';
  import ChatMenu from './ChatMenu.svelte';

  let { chat }: { chat: ListedChat } = $props();
  const isCurrent = $derived(page.params.chatId === chat.id);
</script>

<li class={{ isCurrent }}>
  <a class="option" href={resolve(`chat/${chat.id}`)} aria-current={isCurrent ? 'page' : undefined}>
    <span class={['one-line', { soft: chat.isDraft }]}>{chat.title || t.sidebar.untitled}</span>
  </a>
  <span class="menu"><ChatMenu {chat} /></span>
</li>

<style>
  li {
    position: relative;
    margin-bottom: 1px;
  }

  .menu {
    position: absolute;
    inset: 1px 1px auto auto;
    opacity: 0;
  }

  li:is(:hover, :focus-within, .isCurrent) {
    a {
      padding-inline-end: 2rem;
    }

    .menu {
      opacity: 1;
    }
  }

  @media (hover: none) {
    li a.option {
      padding-inline-end: 2.75rem;
    }

    .menu {
      inset-block-start: 0;
      opacity: 1;
    }
  }
</style>
