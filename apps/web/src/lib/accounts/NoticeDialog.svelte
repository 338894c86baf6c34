<!-- A dialog with a title, content, and a button that closes it. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import type { Snippet } from 'svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
</script>

<Dialog label={title} {onclose}>
  <div class="stack">
    <h2>{title}</h2>
    {@render children()}
    <button class="button" onclick={onclose}>{t.common.close}</button>
  </div>
</Dialog>

<style>
  div {
    width: 30rem;
    max-width: 100%;
    padding: 1.5rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-lg);
  }

  button {
    justify-self: end;
  }
</style>
