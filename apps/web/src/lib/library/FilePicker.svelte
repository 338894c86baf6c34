<script lang="ts">
  import { formatDate, t } from '#lib/language.svelte.ts';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { FileSearch, type ListedFile } from './file-search.svelte.ts';
  import FileResults from './FileResults.svelte';
  import SearchInput from './SearchInput.svelte';

  let { onpick, onclose }: { onpick: (files: ListedFile[]) => void; onclose: () => void } =
    $props();
  const search = new FileSearch();
  const selected = new SvelteMap<string, ListedFile>();

  const toggleFile = (file: ListedFile) => selected.delete(file.id) || selected.set(file.id, file);
</script>

<FormDialog
  title={t.library.choose}
  action={t.library.add}
  isDisabled={!selected.size}
  submit={() => onpick([...selected.values()])}
  {onclose}
>
  <SearchInput bind:value={() => search.filter.query, (query) => search.setFilter({ query })} />
  <div class="stack">
    <FileResults {search}>
      {#snippet row(file)}
        <li>
          <label class="option">
            <input
              type="checkbox"
              checked={selected.has(file.id)}
              onchange={() => toggleFile(file)}
            />
            <span class="grow">
              <bdi class="one-line">{file.name}</bdi>
              <span class="soft small">
                {t.files.size(file.size)} · {formatDate(file.createdAt)}
              </span>
            </span>
          </label>
        </li>
      {/snippet}
    </FileResults>
  </div>
</FormDialog>

<style>
  div {
    height: min(22rem, 45dvh);
    overflow-y: auto;
  }

  .grow {
    display: grid;
  }
</style>
