<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '#lib/language.svelte.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { PanelLeft, SquarePen } from '#lib/ui/icons.ts';
  import type { Snippet } from 'svelte';
  import { getWorkspace } from './workspace.svelte.ts';

  let { children }: { children?: Snippet } = $props();
  const workspace = getWorkspace();
  const isDocked = $derived(workspace.isSidebarOpen && !workspace.isNarrow.current);
</script>

<header>
  {#if !isDocked}
    <IconButton
      icon={PanelLeft}
      size={18}
      label={t.sidebar.show}
      onclick={() => (workspace.isSidebarOpen = true)}
    />
    <a
      class="icon-button"
      href={resolve('chat')}
      aria-label={t.sidebar.newChat}
      title={t.sidebar.newChat}
    >
      <SquarePen size={18} />
    </a>
  {/if}
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25rem;
    height: var(--bar-height);
    padding: 0 0.625rem;
  }
</style>
