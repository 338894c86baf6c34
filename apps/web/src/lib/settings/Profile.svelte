<script lang="ts">
  import { callAuthRoute } from '#lib/access/auth.ts';
  import { t } from '#lib/language.svelte.ts';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { showToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import Group from './Group.svelte';

  let { isEmailReadOnly }: { isEmailReadOnly: boolean } = $props();
  const { user } = getWorkspace();
  const fields = $state({ name: user.name, email: user.email, password: '' });
  const newEmail = $derived(fields.email.trim().toLowerCase());

  async function saveProfile() {
    const { name, password } = fields;
    await callAuthRoute('update-user', { name });
    user.name = name.trim();
    if (newEmail !== user.email) {
      await callAuthRoute('change-email', { newEmail, password });
      [user.email, fields.password] = [newEmail, ''];
    }
    showToast(t.common.saved);
  }
</script>

<Group title={t.account.profile}>
  <Form submit={saveProfile}>
    <Field
      label={t.access.name}
      autocomplete="name"
      maxlength={100}
      required
      bind:value={fields.name}
    />
    <Field
      label={t.access.email}
      type="email"
      autocomplete="email"
      readonly={isEmailReadOnly}
      required
      bind:value={fields.email}
    />
    {#if newEmail !== user.email}
      <Field
        label={t.account.passwordForEmail}
        type="password"
        autocomplete="current-password"
        required
        bind:value={fields.password}
      />
    {/if}
    <button class="button">{t.common.save}</button>
  </Form>
</Group>
