<script lang="ts">
  import { LoaderCircle } from './icons.ts';

  let { size = 16 }: { size?: number } = $props();
</script>

<span><LoaderCircle {size} /></span>

<style>
  span {
    display: inline-flex;
    animation: spin 0.9s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
