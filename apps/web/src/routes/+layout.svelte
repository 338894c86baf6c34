<script lang="ts">
  import '#lib/styles/tokens.css';
  import '#lib/styles/base.css';
  import '#lib/styles/controls.css';
  import { restoreLanguage } from '#lib/language.svelte.ts';
  import { restoreTheme } from '#lib/theme.svelte.ts';
  import Notices from '#lib/ui/Notices.svelte';

  let { children } = $props();

  /** Follows a change that another tab made. */
  function onstorage({ key }: StorageEvent) {
    if (key === 'theme') restoreTheme();
    if (key === 'language') void restoreLanguage();
  }
</script>

<svelte:window {onstorage} />

{@render children()}
<Notices />
