<!-- The sign-in and sign-up methods that are enabled on the server. -->
<script lang="ts">
  import type { AccountStatus } from '#lib/accounts/query-outputs.ts';
  import SingleSignOn from '#lib/accounts/SingleSignOn.svelte';
  import type { ComponentProps } from 'svelte';
  import AccessForm from './AccessForm.svelte';

  type Props = ComponentProps<typeof AccessForm> & { status: AccountStatus };

  let { status, isNew, ...target }: Props = $props();
  const { singleSignOn, allowPasswords } = $derived(status);
</script>

{#if singleSignOn}
  <SingleSignOn providerName={singleSignOn.name} isPrimary={!allowPasswords} {...target} />
{/if}
{#if allowPasswords}<AccessForm {isNew} {...target} />{/if}
