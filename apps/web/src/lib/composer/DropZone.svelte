<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { Upload } from '#lib/ui/icons.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { listDroppedFiles } from './directories.ts';

  let { ondrop }: { ondrop: (files: Iterable<File>) => void } = $props();
  const workspace = getWorkspace();
  const { transcriberModel } = $derived(workspace.models);
  // A counter, since `dragenter` on an element fires before `dragleave` on the previous one.
  let depth = $state(0);

  /** Ignores drags without files, so that dragged text keeps its default behavior. */
  const createFileDragHandler =
    (handle: (transfer: DataTransfer) => void) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handle(event.dataTransfer);
    };
</script>

<svelte:window
  ondragenter={createFileDragHandler(() => depth++)}
  ondragleave={createFileDragHandler(() => (depth = Math.max(0, depth - 1)))}
  ondragover={createFileDragHandler(() => {})}
  ondrop={createFileDragHandler((transfer) => {
    depth = 0;
    ondrop(listDroppedFiles(transfer));
  })}
/>

{#if depth}
  <div>
    <p>
      <Upload size={32} />{t.composer.drop}{#if transcriberModel}<span class="soft small">
          {t.composer.recordingsGoTo(transcriberModel)}
        </span>{/if}
    </p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 3;
    display: grid;
    padding: 1rem;
    background: color-mix(in srgb, var(--page) 92%, transparent);
    backdrop-filter: blur(6px);
    pointer-events: none;
    animation: appear 0.12s;
  }

  p {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.75rem;
    border: 2px dashed;
    border-radius: var(--radius-lg);
    color: var(--accent);
    font-size: var(--text-xl);
    font-weight: 500;
  }
</style>
