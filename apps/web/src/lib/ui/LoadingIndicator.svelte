<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import Spinner from './Spinner.svelte';
</script>

<div class="soft" role="status" aria-label={t.common.loading}><Spinner size={20} /></div>

<style>
  div {
    display: grid;
    flex: 1;
    place-items: center;
    padding: 2rem;
    /* Delayed, so that short loads do not flash a spinner. */
    animation: appear 0.2s 0.3s backwards;
  }
</style>
