<script lang="ts">
  import { client } from '#lib/client.ts';
  import { FileBlank, FileText, FileX, ImageIcon, Presentation } from '#lib/ui/icons.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import type { AttachmentView } from '@satchel/client';
  import { getAttachmentAddress } from './attachment.ts';

  interface Props {
    attachment?: AttachmentView;
    /** The local file, shown until the upload completes. */
    source?: File;
    hasError?: boolean;
  }

  let { attachment, source, hasError = false }: Props = $props();
  const icons = { page: FileText, section: FileText, slide: Presentation, picture: ImageIcon };
  const Icon = $derived(hasError ? FileX : attachment ? icons[attachment.unit] : FileBlank);
  const { types } = getWorkspace().settings;
  const typeLabel = $derived(
    types.find(({ mediaType }) => mediaType === attachment?.mediaType)?.label ?? '',
  );
  const hasTag = $derived(attachment?.unit !== 'picture' && /^\w{2,4}$/.test(typeLabel));

  function showSource(image: HTMLImageElement) {
    if (!source) return;
    const url = (image.src = URL.createObjectURL(source));
    return () => URL.revokeObjectURL(url);
  }

  /** The icon remains visible until the image loads, and serves as the fallback. */
  const onload = ({ currentTarget }: Event & { currentTarget: Element }) =>
    currentTarget.classList.add('isLoaded');
</script>

<span class={{ hasError, hasTag }}>
  <Icon size={hasTag ? 16 : 20} />
  {#if !hasError && attachment?.viewable}
    <img
      src={client.viewUrl({ ...getAttachmentAddress(attachment), size: 160 })}
      alt=""
      loading="lazy"
      {onload}
    />
  {:else if !hasError && source?.type.startsWith('image/')}
    <img alt="" decoding="async" {onload} {@attach showSource} />
  {/if}
  {#if hasTag}<b>{typeLabel}</b>{/if}
</span>

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: var(--radius-sm);
    background: var(--accent-tint);
    color: var(--accent);
  }

  .hasError {
    background: var(--danger-tint);
    color: var(--danger);
  }

  .hasTag {
    padding-bottom: 0.75rem;
  }

  b {
    position: absolute;
    inset: auto 0 0;
    border-radius: 0 0 var(--radius-sm) var(--radius-sm);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.5625rem;
    font-weight: 600;
    line-height: 0.8125rem;
    text-align: center;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 1px solid var(--line);
    border-radius: inherit;
    object-fit: cover;
    object-position: top;

    &:not(:global(.isLoaded)) {
      opacity: 0;
    }
  }
</style>
