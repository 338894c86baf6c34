<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import CopyButton from '#lib/ui/CopyButton.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { ChevronLeft, ChevronRight } from '#lib/ui/icons.ts';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import type { Snippet } from 'svelte';
  import { getMessageText, type Message } from './messages.ts';
  import { getChat } from './open-chat.svelte.ts';

  interface Props {
    message: Message;
    /** Hides the actions unless the message is hovered or focused. */
    isQuiet: boolean;
    children: Snippet;
  }

  let { message, isQuiet, children }: Props = $props();
  const chat = getChat();
  const { siblingIds } = $derived(message);
  const version = $derived(siblingIds.indexOf(message.id));
  const text = $derived(getMessageText(message.parts));
</script>

{#snippet versionButton(icon: typeof ChevronLeft, label: string, id: string | undefined)}
  <IconButton
    {icon}
    {label}
    disabled={!id || chat.isReplying}
    onclick={() => id && runWithErrorToast(() => chat.selectBranch(id))}
  />
{/snippet}

<div class={['soft small', { isQuiet: isQuiet && siblingIds.length < 2 }]} data-unsearchable>
  {#if siblingIds.length > 1}
    {@render versionButton(ChevronLeft, t.chat.previousVersion, siblingIds[version - 1])}
    <span>{version + 1}/{siblingIds.length}</span>
    {@render versionButton(ChevronRight, t.chat.nextVersion, siblingIds[version + 1])}
  {/if}
  {#if text}<CopyButton {text} />{/if}
  {@render children()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    margin: -0.125rem -0.5rem 0;
    font-variant-numeric: tabular-nums;
    transition: opacity 0.12s;
  }

  @media (hover: hover) {
    :global(article:not(:hover, :focus-within)) > .isQuiet {
      opacity: 0;
    }
  }
</style>
