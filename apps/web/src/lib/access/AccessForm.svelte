<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { callAuthRoute, reloadAt } from './auth.ts';

  interface Props {
    isNew: boolean;
    invitation?: string;
    /** The path to load after authentication. */
    next: string;
  }

  let { isNew, invitation, next }: Props = $props();
  const fields = $state({ name: '', email: '', password: '' });

  async function submitAccessForm() {
    const { email, password } = fields;
    if (isNew) await callAuthRoute('sign-up/email', { ...fields, invitation });
    else await callAuthRoute('sign-in/email', { email, password });
    reloadAt(next);
  }
</script>

<Form submit={submitAccessForm}>
  {#snippet children(isBusy)}
    {#if isNew}
      <Field label={t.access.name} autocomplete="name" required bind:value={fields.name} />
    {/if}
    <Field
      label={t.access.email}
      type="email"
      autocomplete="username"
      required
      bind:value={fields.email}
    />
    <Field
      label={t.access.password}
      hint={isNew ? t.access.passwordHint : undefined}
      type="password"
      autocomplete={isNew ? 'new-password' : 'current-password'}
      minlength={isNew ? 8 : undefined}
      required
      bind:value={fields.password}
    />
    <button class="button primary" disabled={isBusy}>
      {isNew ? t.access.signUp : t.access.signIn}
    </button>
  {/snippet}
</Form>
