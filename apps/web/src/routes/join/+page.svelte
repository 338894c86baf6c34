<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import AccessMethods from '#lib/access/AccessMethods.svelte';
  import AuthLayout from '#lib/access/AuthLayout.svelte';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import { getErrorMessage } from '#lib/ui/errors.ts';

  // The token is in the URL fragment, so that it never appears in server logs.
  const token = $derived(page.url.hash.slice(1));

  const loadInvitation = () =>
    Promise.all([client.account.checkInvitation.mutate({ token }), client.account.status.query()]);
</script>

{#await loadInvitation() then [{ role }, status]}
  {#if role === 'owner'}
    <AuthLayout title={t.access.ownerTitle} description={t.access.ownerLead}>
      <AccessMethods {status} isNew invitation={token} next="/welcome" />
    </AuthLayout>
  {:else if role}
    <AuthLayout title={t.access.signUpTitle}>
      <AccessMethods {status} isNew invitation={token} next="/" />
    </AuthLayout>
  {:else}
    <AuthLayout title={t.members.unnamed} description={t.access.noInvitation}>
      <a class="button" href={resolve('sign-in')}>{t.access.signIn}</a>
    </AuthLayout>
  {/if}
{:catch error}
  <AuthLayout title={t.members.unnamed} description={getErrorMessage(error)} />
{/await}
