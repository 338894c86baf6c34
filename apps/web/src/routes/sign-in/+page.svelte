<script lang="ts">
  import AccessMethods from '#lib/access/AccessMethods.svelte';
  import AuthLayout from '#lib/access/AuthLayout.svelte';
  import { getAccountLabels } from '#lib/accounts/labels.ts';
  import { t } from '#lib/language.svelte.ts';

  let { data } = $props();
  const { status } = $derived(data);
  const { signIn } = $derived(getAccountLabels());
  let isNew = $state(false);
</script>

<AuthLayout
  title={isNew ? t.access.signUpTitle : t.access.signInTitle}
  description={status.hasOwner ? undefined : t.access.noOwner}
>
  <AccessMethods {status} {isNew} next={data.next} />
  {#if status.allowPasswords && !isNew}
    <details class="soft">
      <summary>{signIn.forgotPassword}</summary>
      <p class="small">{signIn.howToReset}</p>
    </details>
  {/if}
  {#if status.allowPasswords && status.signup === 'open'}
    <p class="soft">
      {isNew ? t.access.hasAccount : t.access.noAccount}
      <button class="link-button" onclick={() => (isNew = !isNew)}>
        {isNew ? t.access.signIn : t.access.signUp}
      </button>
    </p>
  {/if}
</AuthLayout>

<style>
  p,
  details {
    text-align: center;
  }
</style>
