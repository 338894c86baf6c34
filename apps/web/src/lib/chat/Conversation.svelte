<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { ArrowDown } from '#lib/ui/icons.ts';
  import { onNearViewport } from '#lib/ui/near-viewport.ts';
  import { getAbortSignal, onDestroy, tick, untrack } from 'svelte';
  import { getChat } from './open-chat.svelte.ts';
  import Reply from './Reply.svelte';
  import { Scroller } from './scroller.svelte.ts';
  import UserMessage from './UserMessage.svelte';

  /** The number of messages rendered initially, and added each time the user scrolls near the top. */
  const batchSize = 12;

  const chat = getChat();
  const composer = chat.drafts.main;
  const scroller = new Scroller();
  let earliestIndex = $state(chat.messages.length - batchSize);
  const startIndex = $derived(
    Math.max(0, Math.min(earliestIndex, chat.messages.length - batchSize)),
  );

  const showEarlier = () =>
    scroller.preserveScrollOffset(() => (earliestIndex = startIndex - batchSize));

  let view: HTMLElement;

  async function revealMatch(messageId: string, terms: string[], signal: AbortSignal) {
    const index = chat.messages.findIndex(({ id }) => id === messageId);
    if (index < 0) return;
    earliestIndex = Math.min(startIndex, index - 2);
    const [{ highlightTarget }] = await Promise.all([import('@satchel/quotes/highlight'), tick()]);
    const message = document.getElementById(messageId);
    if (!message || signal.aborted) return;
    scroller.scrollToElement(message);
    signal.addEventListener('abort', highlightTarget(view, { terms }, message));
  }

  $effect(() => {
    const { searchTarget: target } = chat;
    const signal = getAbortSignal();
    if (target) void untrack(() => revealMatch(target.messageId, target.terms, signal));
  });
  onDestroy(() => (chat.searchTarget = undefined));

  $effect(() => {
    if ($composer.waitingFor !== 'server') return;
    chat.searchTarget = undefined;
    scroller.scrollToEnd();
  });
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
  <section
    bind:this={view}
    aria-label={t.chat.conversation}
    tabindex="0"
    data-scrolls
    {@attach scroller.attach}
  >
    <div class="messages">
      {#key startIndex}
        {#if startIndex}<div {@attach onNearViewport(showEarlier)}></div>{/if}
      {/key}
      <!-- Keyed by index, not id, so that the version buttons keep the focus when the branch changes. -->
      {#each chat.messages.slice(startIndex) as message, index (startIndex + index)}
        {#if message.role === 'user'}
          <UserMessage {message} />
        {:else}
          <Reply
            message={chat.withStreamedParts(message)}
            isLast={message === chat.messages.at(-1)}
          />
        {/if}
      {/each}
    </div>
  </section>
  {#if !scroller.isAtEnd}
    <span class="to-latest card">
      <IconButton icon={ArrowDown} label={t.chat.toLatest} onclick={scroller.scrollToEnd} />
    </span>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  section {
    height: 100%;
    overflow: hidden auto;
    scrollbar-gutter: stable both-edges;
    outline-offset: -2px;
  }

  .messages {
    max-width: calc(var(--column) + 2rem);
    margin-inline: auto;
    padding: 1rem 0.5rem 1.5rem;
    font-size: var(--text-lg);

    > :global(article) {
      padding-inline: 0.5rem;
      contain-intrinsic-block-size: auto 12rem;
    }

    /* Skips rendering of off-screen messages. New ones are laid out once, to measure their height. */
    > :global(article:nth-child(n + 26):nth-last-child(n + 5)) {
      content-visibility: auto;
    }
  }

  .to-latest {
    position: absolute;
    inset: auto auto 0.75rem calc(50% - 1rem);
    display: flex;
    overflow: hidden;
    border-radius: 50%;
    box-shadow: var(--shadow-low);
    animation: appear 0.15s;
  }
</style>
