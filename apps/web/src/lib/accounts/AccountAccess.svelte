<!-- The sections of the account page that apply only to some users. -->
<script lang="ts">
  import Group from '#lib/settings/Group.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { formatNumber, getAccountLabels } from './labels.ts';
  import type { AccountDetails, AccountStatus } from './query-outputs.ts';
  import ResetList from './ResetList.svelte';
  import SingleSignOn from './SingleSignOn.svelte';

  let { details, provider }: { details: AccountDetails; provider: AccountStatus['singleSignOn'] } =
    $props();
  const { monthlyTokenBudget } = getWorkspace().user;
  const { singleSignOn, reset, usage } = $derived(getAccountLabels());
</script>

{#if monthlyTokenBudget !== null}
  <Group title={usage.budget}>
    <p>{usage.budgetUsed(formatNumber(details.monthlyTokens), formatNumber(monthlyTokenBudget))}</p>
  </Group>
{/if}

{#if provider}
  <Group title={singleSignOn.title}>
    {#if details.hasSingleSignOn}
      <p>{singleSignOn.connected}</p>
    {:else}
      <p>{singleSignOn.notConnected}</p>
      <SingleSignOn providerName={provider.name} route="link-social" next="/settings/account" />
    {/if}
  </Group>
{/if}

{#if details.passwordResets.length}
  <Group title={reset.history} description={reset.warning}>
    <ResetList resets={details.passwordResets} />
  </Group>
{/if}
