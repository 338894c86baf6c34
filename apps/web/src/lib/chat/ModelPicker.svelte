<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '#lib/language.svelte.ts';
  import { Check, ChevronDown, Plug } from '#lib/ui/icons.ts';
  import Menu from '#lib/ui/Menu.svelte';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { getChat } from './open-chat.svelte.ts';

  const workspace = getWorkspace();
  const chat = getChat();
  let filter = $state('');

  const { models } = $derived(workspace.models);
  const matching = $derived(
    models.filter(({ id, label }) => `${id} ${label}`.toLowerCase().includes(filter.toLowerCase())),
  );
  const getModelName = ({ offline, label }: typeof chat.model) =>
    offline ? t.chat.offlineReader : label;

  const describeModel = ({ id, vision, contextTokens }: (typeof models)[number]) =>
    [id.split('/')[0], vision && t.models.vision, t.models.window(contextTokens)]
      .filter(Boolean)
      .join(' · ');

  function refreshModels() {
    filter = '';
    void runWithErrorToast(() => workspace.reloadModels());
  }
</script>

<button id="model-button" class="current option" popovertarget="models" onclick={refreshModels}>
  <span class="unseen">{t.chat.model}:</span>
  <span class="one-line">{getModelName(chat.model)}</span>
  <ChevronDown size={16} class="soft" />
</button>

<Menu id="models">
  <div class="models">
    {#if models.length > 7}
      <input
        class="input"
        aria-label={t.chat.findModel}
        placeholder={t.chat.findModel}
        bind:value={filter}
      />
    {/if}
    {#each matching as model (model.id)}
      {const isCurrent = $derived(model.id === chat.model.id)}
      <button class="option" aria-current={isCurrent} onclick={() => chat.selectModel(model)}>
        <span class="model grow">
          <span class="one-line">{getModelName(model)}</span>
          {#if !model.offline}<span class="facts soft one-line">{describeModel(model)}</span>{/if}
        </span>
        {#if isCurrent}<Check size={16} color="var(--accent)" />{/if}
      </button>
    {:else}
      <p class="option soft">{t.chat.noModels}</p>
    {/each}
    {#if workspace.user.role !== 'member'}
      <hr />
      <a class="option" href={resolve('settings/models')}>
        <Plug size={16} />{t.chat.connectModel}
      </a>
    {/if}
  </div>
</Menu>

<style>
  .current {
    gap: 0.25rem;
    width: auto;
    min-width: 0;
    font-weight: 500;
  }

  .models {
    width: 20rem;
    max-width: 100%;
  }

  input {
    margin-bottom: 0.25rem;
  }

  .model {
    display: grid;
    padding-block: 0.125rem;
  }

  .facts {
    font-size: var(--text-xs);
  }

  hr {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
