<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { Path } from '$app/types';
  import { getAccountLabels } from '#lib/accounts/labels.ts';
  import { t } from '#lib/language.svelte.ts';
  import PageLayout from '#lib/workspace/PageLayout.svelte';

  let { data, children } = $props();
</script>

{#snippet tab(path: Extract<Path, `settings${string}`>, label: string)}
  <a href={resolve(path)} aria-current={page.url.pathname === resolve(path) ? 'page' : undefined}>
    {label}
  </a>
{/snippet}

<PageLayout title={t.settings.title}>
  <nav class="tabs" aria-label={t.settings.title} data-sveltekit-reset="false">
    {@render tab('settings', t.settings.general)}
    {#if data.user.role !== 'member'}
      {@render tab('settings/models', t.models.title)}
      {@render tab('settings/tools', t.toolServers.title)}
      {@render tab('settings/members', t.members.title)}
      {#if data.hasOtherMembers}
        {@render tab('settings/usage', getAccountLabels().usage.title)}
      {/if}
    {/if}
    {@render tab('settings/account', t.account.title)}
    {@render tab('settings/data', t.data.title)}
  </nav>
  {@render children()}
</PageLayout>
