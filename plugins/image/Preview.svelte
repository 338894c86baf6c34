<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { PreviewProps } from '@satchel/plugin/preview';
  import type { imagePlugin } from './src/index.ts';

  type Props = PreviewProps<ReturnType<typeof imagePlugin>>;

  let { attachment, address, procedures, downloadUrl, viewUrl, labels, sections, failure }: Props =
    $props();
  let lightbox: HTMLDialogElement;
  let enlargedSource: string | undefined = $state();

  /**
   * Lists the image URLs. Uses the stored file if a browser can display it, which preserves
   * animation.
   */
  const listSources = (pageCount: number) =>
    attachment.inline && pageCount < 2
      ? [downloadUrl]
      : attachment.pictureSections.map((page) => viewUrl({ page, size: 2000 }));

  function enlargeImage(source: string) {
    enlargedSource = source;
    lightbox.showModal();
  }
</script>

{#snippet fact(label: string, value: string | number)}
  <div>
    <dt class="soft">{label}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

{#if attachment.pictureSections.length}
  {#await procedures.details.query(address) then { original, stored, pages, frames, tiles }}
    <div class="images">
      {#each listSources(pages) as source (source)}
        <button aria-label={labels.enlarge} onclick={() => enlargeImage(source)}>
          <img src={source} alt={attachment.name} loading="lazy" />
        </button>
      {/each}
    </div>
    <dl class="small">
      {@render fact(labels.stored, `${stored.width} × ${stored.height}`)}
      {#if original.width !== stored.width}
        {@render fact(labels.original, `${original.width} × ${original.height}`)}
      {/if}
      {#if pages > 1}{@render fact(labels.pages, pages)}{/if}
      {#if frames && frames > 1}{@render fact(labels.frames, frames)}{/if}
      {#if tiles}{@render fact(labels.tiles, tiles)}{/if}
    </dl>
  {:catch error}
    {@render failure(error)}
  {/await}
{:else}
  {@render sections('plain')}
{/if}

<dialog bind:this={lightbox} aria-label={attachment.name} onclick={() => lightbox.close()}>
  <button class="icon-button" aria-label={labels.close}><X size={20} /></button>
  {#if enlargedSource}<img src={enlargedSource} alt={attachment.name} />{/if}
</dialog>

<style>
  .images {
    display: grid;
    flex: 1;
    place-content: safe center;
    gap: 1rem;
    padding: 1rem;
    overflow-y: auto;
    background: var(--sunken);

    button {
      cursor: zoom-in;
    }

    img {
      display: block;
      max-width: 100%;
      border-radius: var(--radius-sm);
    }
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1.5rem;
    padding: 0.625rem 1rem;
    border-top: 1px solid var(--line);

    div {
      display: flex;
      gap: 0.5rem;
    }
  }

  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: #000e;
    cursor: zoom-out;

    img {
      display: block;
      width: 100%;
      height: 100%;
      padding: 2vmin;
      object-fit: scale-down;
    }

    .icon-button {
      position: absolute;
      inset: 0.75rem 0.75rem auto auto;
      background: var(--raised);
    }
  }
</style>
