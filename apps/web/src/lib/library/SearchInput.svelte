<script lang="ts">
  import { t } from '#lib/language.svelte.ts';

  let { value = $bindable() }: { value: string } = $props();
</script>

<input
  type="search"
  class="input"
  aria-label={t.library.search}
  placeholder={t.library.search}
  maxlength="255"
  bind:value
/>
