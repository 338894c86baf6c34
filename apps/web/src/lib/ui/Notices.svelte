<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import Dialog from './Dialog.svelte';
  import { notices } from './notices.svelte.ts';
</script>

<div class="unseen" role="log" aria-live="polite">
  {#each notices.announcements as line (line)}<p>{line.text}</p>{/each}
</div>

{#if notices.toast}
  <!-- A popover renders in the top layer, above any open dialog. -->
  <p class="toast" role="alert" popover="manual" {@attach (showToast) => showToast.showPopover()}>
    {notices.toast}
  </p>
{/if}

{#if notices.question}
  {const { title, warning, action, answer } = $derived(notices.question)}
  <Dialog label={title} onclose={() => answer(false)}>
    <div class="question stack">
      <h2>{title}</h2>
      <p class="soft">{warning}</p>
      <div class="row">
        <button class="button" onclick={() => answer(false)}>{t.common.cancel}</button>
        <button class="button danger" onclick={() => answer(true)}>{action}</button>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  .toast {
    inset: 1rem 1rem auto;
    max-width: min(30rem, 100% - 2rem);
    margin: 0 auto;
    padding: 0.625rem 1rem;
    border: 0;
    border-radius: var(--radius-md);
    background: var(--text);
    color: var(--page);
    box-shadow: var(--shadow-high);
  }

  .question {
    width: 26rem;
    max-width: 100%;
    padding: 1.5rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-lg);
  }

  .row {
    justify-content: end;
  }
</style>
