<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { getAbortSignal } from 'svelte';
  import { parseStartSecond } from './src/time.ts';

  let { attachment, target, downloadUrl, loadSectionLabel, sections }: PreviewProps = $props();

  /** Seeks to the start of the cited section, again at each click on a citation. */
  function seekToTarget(player: HTMLAudioElement) {
    if (!target?.section) return;
    const signal = getAbortSignal();
    loadSectionLabel(target.section).then(
      (label = '') => {
        const second = parseStartSecond(label);
        if (second !== undefined && !signal.aborted) player.currentTime = second;
      },
      // The transcript below reports the same failure.
      () => {},
    );
  }
</script>

<audio src={downloadUrl} controls aria-label={attachment.name} {@attach seekToTarget}></audio>
{@render sections('extracted')}

<style>
  audio {
    flex: none;
    width: calc(100% - 2rem);
    margin: 1rem 1rem 0;
  }
</style>
