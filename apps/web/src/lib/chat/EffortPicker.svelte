<!-- Chooses the reasoning effort of the chat's model, if it has any. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { Brain, Check } from '#lib/ui/icons.ts';
  import Menu from '#lib/ui/Menu.svelte';
  import { getChat } from './open-chat.svelte.ts';
  import { getReasoningEffort, setReasoningEffort } from './reasoning-efforts.ts';

  const chat = getChat();
  const { id, reasoningEfforts } = $derived(chat.model);
  const current = $derived(reasoningEfforts.find((effort) => effort === getReasoningEffort(id)));
</script>

{#if reasoningEfforts.length}
  <button class="current option soft" popovertarget="efforts" title={t.chat.reasoningEffort}>
    <Brain size={16} />
    <span class="unseen">{t.chat.reasoningEffort}:</span>
    <span class={{ unseen: !current }}>{t.efforts[current ?? 'default']}</span>
  </button>
  <Menu id="efforts">
    <p class="soft small">{t.chat.reasoningEffort}</p>
    {#each [undefined, ...reasoningEfforts] as effort (effort ?? 'default')}
      <button
        class="option"
        aria-current={effort === current}
        onclick={() => setReasoningEffort(id, effort)}
      >
        <span class="grow">{t.efforts[effort ?? 'default']}</span>
        {#if effort === current}<Check size={16} color="var(--accent)" />{/if}
      </button>
    {/each}
  </Menu>
{/if}

<style>
  .current {
    flex: none;
    gap: 0.25rem;
    width: auto;
  }

  p {
    padding: 0.25rem 0.625rem;
  }
</style>
