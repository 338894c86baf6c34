<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';

  let { attachment, downloadUrl, failure }: PreviewProps = $props();
  let cannotPlay = $state(false);
</script>

{#if attachment.inline && !cannotPlay}
  <svelte:element
    this={attachment.mediaType.startsWith('video/') ? 'video' : 'audio'}
    class="player"
    src={downloadUrl}
    controls
    aria-label={attachment.name}
    onerror={() => (cannotPlay = true)}
  />
{:else}
  {@render failure()}
{/if}

<style>
  .player {
    width: calc(100% - 2rem);
    min-height: 0;
    margin: 1rem;
  }
</style>
