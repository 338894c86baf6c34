<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '#lib/language.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { getChat } from './open-chat.svelte.ts';

  const { user, settings } = getWorkspace();
  const chat = getChat();
</script>

<div>
  <h1>{t.chat.greeting(user.name.split(' ')[0] ?? '')}</h1>
  {#if chat.model.offline}
    <p class="soft">
      {t.chat.noModel}
      {#if user.role !== 'member'}<a href={resolve('welcome')}>{t.chat.connectModel}</a>{/if}
    </p>
  {:else if settings.enabled}
    <p class="soft">{t.chat.bringFiles}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    align-content: end;
    gap: 0.5rem;
    min-height: 0;
    padding: 0 1.5rem 1.75rem;
    overflow: hidden;
    text-align: center;
    text-wrap: balance;

    @media (width <= 48rem) {
      align-content: center;
    }
  }

  h1 {
    font-size: var(--text-2xl);
    font-weight: 500;
    letter-spacing: -0.02em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
