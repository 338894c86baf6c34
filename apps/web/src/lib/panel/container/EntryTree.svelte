<!-- One level of a container's tree. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { ChevronDown, ChevronRight, FileBlank, FileX } from '#lib/ui/icons.ts';
  import type { SvelteSet } from 'svelte/reactivity';
  import EntryTree from './EntryTree.svelte';
  import { sortChildren, type Entry, type TreeNode } from './tree.ts';

  interface Props {
    parent: TreeNode;
    isExpandedByDefault: boolean;
    /** The paths of the nodes whose state differs from the default. */
    toggledPaths: SvelteSet<string>;
    onopen: (entry: Entry) => void;
  }

  let { parent, ...shared }: Props = $props();
  const { isExpandedByDefault, toggledPaths, onopen } = $derived(shared);
  const pageSize = 200;
  let shownCount = $state(pageSize);
  const nodes = $derived(sortChildren(parent));

  const toggleNode = ({ path }: TreeNode) => toggledPaths.delete(path) || toggledPaths.add(path);
</script>

<ul>
  {#each nodes.slice(0, shownCount) as node (node.name)}
    {const { name, entry, children } = $derived(node)}
    {const isExpanded = $derived(
      toggledPaths.has(node.path) !== (isExpandedByDefault || nodes.length === 1),
    )}
    {const Chevron = $derived(isExpanded ? ChevronDown : ChevronRight)}
    {const Icon = $derived(entry?.skipReason ? FileX : FileBlank)}
    <li>
      {#if entry}
        <button class="option" disabled={!entry.mediaType} onclick={() => onopen(entry)}>
          <Icon size={16} />
          <span class="grow">
            <bdi class={{ soft: entry.skipReason }}>
              {name}{entry.path.endsWith('/') ? '/' : ''}
            </bdi>
            {#if entry.skipReason}<span class="reason soft">
                {t.panel.notRead}: {t.errors.translate(entry.skipReason)}
              </span>{/if}
          </span>
          {#if entry.size !== undefined}<span class="size soft">
              {t.files.size(entry.size)}
            </span>{/if}
        </button>
      {:else}
        <button class="option" aria-expanded={isExpanded} onclick={() => toggleNode(node)}>
          <Chevron size={16} /><bdi class="grow">{name}</bdi>
        </button>
      {/if}
      {#if children.size && (entry || isExpanded)}
        <div class="children"><EntryTree parent={node} {...shared} /></div>
      {/if}
    </li>
  {/each}
  {#if nodes.length > shownCount}
    <li>
      <button class="option soft" onclick={() => (shownCount += pageSize)}>
        {t.panel.moreEntries}
      </button>
    </li>
  {/if}
</ul>

<style>
  button {
    gap: 0.5rem;
    opacity: 1;
    text-align: start;
    overflow-wrap: anywhere;

    > :global(svg) {
      flex: none;
      color: var(--text-soft);
    }

    &:disabled {
      background: none;
      cursor: default;
    }
  }

  .reason,
  .size {
    display: block;
    flex: none;
    font-size: var(--text-xs);
  }

  .children {
    margin-inline-start: 1.0625rem;
    border-inline-start: 1px solid var(--line);
  }
</style>
