<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { t } from '#lib/language.svelte.ts';
  import { Check, Info, TriangleAlert } from '#lib/ui/icons.ts';
  import type { Citation } from '@satchel/client';
  import { describeCitationStatus } from '@satchel/client/labels';
  import type { CitationLink } from '@satchel/quotes/citations';
  import type { Snippet } from 'svelte';
  import CitationDetails from './CitationDetails.svelte';

  interface Props {
    link: CitationLink;
    /** Undefined until the reply has finished. */
    citation: Citation | undefined;
    children: Snippet;
  }

  let { link, citation, children }: Props = $props();
  const chat = getChat();
  const detailsId = $props.id();
  /** Also the time that the pointer has to cross from the chip to its popover. */
  const hoverDelayMs = 200;
  const icons = { verified: Check, moved: Info, not_found: TriangleAlert, inconclusive: Info };

  const file = $derived(chat.findAvailableFile(link.attachmentId));
  const status = $derived(citation?.isInconclusive ? 'inconclusive' : citation?.status);
  let chip: HTMLElement;
  let popover: HTMLElement;
  let isOpen = $state(false);
  let hoverTimer: ReturnType<typeof setTimeout> | undefined;

  function setOpen(force: boolean) {
    clearTimeout(hoverTimer);
    if (chip?.isConnected) popover.togglePopover({ force, source: chip });
  }

  function handleHover({ type, pointerType }: PointerEvent) {
    if (pointerType === 'touch') return;
    clearTimeout(hoverTimer);
    hoverTimer = setTimeout(() => setOpen(type === 'pointerenter'), hoverDelayMs);
  }

  function openSource() {
    const quote = citation?.status === 'not_found' ? citation.passage?.text : link.quote;
    const section = citation?.section ?? link.section;
    setOpen(false);
    chat.showFile(link.attachmentId, { section: section ?? undefined, quote: quote ?? undefined });
  }

  /** A touch screen has no hover, so a tap shows the details, which have a button for the file. */
  function handleClick(event: MouseEvent) {
    const isTap = event instanceof PointerEvent && event.pointerType === 'touch';
    if (!file || (isTap && link.quote)) setOpen(true);
    else openSource();
  }
</script>

<button
  bind:this={chip}
  class={['chip', status]}
  aria-describedby={detailsId}
  onclick={handleClick}
  onpointerenter={handleHover}
  onpointerleave={handleHover}
  onfocus={() => chip.matches(':focus-visible') && setOpen(true)}
  onkeydown={({ key }) => key === 'Tab' && setOpen(false)}
>
  {#if status && status !== 'unquoted'}
    {const Icon = $derived(icons[status])}
    <Icon size={13} />
  {/if}
  {@render children()}
  {#if citation && status !== 'unquoted'}
    <span class={{ unseen: status === 'verified' }}>· {describeCitationStatus(t, citation)}</span>
  {/if}
</button><span
  bind:this={popover}
  id={detailsId}
  class="popover"
  role="tooltip"
  popover
  onbeforetoggle={({ newState }) => (isOpen = newState === 'open')}
  onpointerenter={handleHover}
  onpointerleave={handleHover}
>
  {#if isOpen}
    <CitationDetails quote={link.quote} {citation} fileName={file?.name} onopen={openSource} />
  {/if}
</span>

<style>
  .chip {
    padding: 0 0.4375rem;
    border-radius: 0.375rem;
    background: var(--accent-tint);
    color: var(--accent);
    font-size: 0.8125em;
    font-weight: 500;

    &:hover {
      text-decoration: underline;
    }

    :global(svg) {
      vertical-align: -0.15em;
    }
  }

  .moved,
  .inconclusive {
    background: var(--tint);
    color: var(--caution);
  }

  .not_found {
    background: var(--danger-tint);
    color: var(--danger);
  }

  .popover {
    width: min(26rem, 100vw - 1rem);
    max-height: 50dvh;
    padding: 0.75rem 0.875rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--raised);
    color: var(--text);
    box-shadow: var(--shadow-high);
    font: var(--text-md) / 1.5 var(--font);

    @supports (position-area: bottom) {
      inset: auto;
      margin: 0.25rem 0.5rem;
      position-anchor: auto;
      position-area: bottom span-all;
      position-try-fallbacks: flip-block;
    }
  }
</style>
