<!-- The completions for `@` in a composer, whose text box keeps the focus. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { getNextIndex } from '#lib/ui/arrow-keys.ts';
  import CompletionList from '#lib/ui/CompletionList.svelte';
  import { untrack } from 'svelte';
  import { FileSearch, type ListedFile } from './file-search.svelte.ts';

  let { id, query, onpick }: { id: string; query: string; onpick: (file: ListedFile) => void } =
    $props();
  const maxOptions = 6;
  const search = new FileSearch();
  const { value, error } = $derived(search.results);
  const files = $derived(error ? [] : (value?.files.slice(0, maxOptions) ?? []));
  let selectedIndex = $derived(files.length ? 0 : -1);

  $effect(() => {
    const filter = { query };
    untrack(() => search.setFilter(filter));
  });

  export const getActiveOptionId = () => (files.length ? `${id}-${selectedIndex}` : undefined);

  /** Returns whether the list has consumed the key. */
  export function handleKey(event: KeyboardEvent) {
    selectedIndex = getNextIndex(event, selectedIndex, files.length) ?? selectedIndex;
    if (!['Enter', 'Tab'].includes(event.key) || event.shiftKey || error) return false;
    // The options of an earlier query must not be picked, nor the message sent without its file.
    if (value?.query !== query) return true;
    const file = files[selectedIndex];
    if (file) onpick(file);
    return !!file;
  }
</script>

<CompletionList {id} label={t.library.title} items={files} {selectedIndex} {onpick}>
  {#snippet children({ name, size })}
    <bdi class="grow one-line">{name}</bdi>
    <span class="soft small">{t.files.size(size)}</span>
  {/snippet}
</CompletionList>
