<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { callAuthRoute, reloadAt } from '#lib/access/auth.ts';
  import AuthLayout from '#lib/access/AuthLayout.svelte';
  import { getAccountLabels } from '#lib/accounts/labels.ts';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import { getErrorMessage } from '#lib/ui/errors.ts';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';

  const token = $derived(page.url.hash.slice(1));
  const { reset } = $derived(getAccountLabels());
  let password = $state('');

  async function resetPassword(email: string) {
    await client.account.resetPassword.mutate({ token, password });
    // The link is consumed, so a failed sign-in continues on the sign-in page.
    await callAuthRoute('sign-in/email', { email, password }).catch(() => {});
    reloadAt('/');
  }
</script>

{#await client.account.checkResetLink.mutate({ token }) then { email }}
  <AuthLayout title={reset.title} description={email ? reset.lead(email) : reset.invalid}>
    {#if email}
      <Form submit={() => resetPassword(email)}>
        <input hidden autocomplete="username" value={email} />
        <Field
          label={t.account.newPassword}
          hint={t.access.passwordHint}
          type="password"
          autocomplete="new-password"
          minlength={8}
          maxlength={128}
          required
          bind:value={password}
        />
        <button class="button primary">{t.account.changePassword}</button>
      </Form>
    {:else}
      <a class="button" href={resolve('sign-in')}>{t.access.signIn}</a>
    {/if}
  </AuthLayout>
{:catch error}
  <AuthLayout title={reset.title} description={getErrorMessage(error)} />
{/await}
