<script lang="ts">
  import { callAuthRoute, reloadAt } from '#lib/access/auth.ts';
  import AccountAccess from '#lib/accounts/AccountAccess.svelte';
  import { t } from '#lib/language.svelte.ts';
  import ApiKeys from '#lib/settings/ApiKeys.svelte';
  import Group from '#lib/settings/Group.svelte';
  import Profile from '#lib/settings/Profile.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { confirmAction, showToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';

  let { data } = $props();
  const { hasPassword, hasSingleSignOn } = $derived(data.details);
  const { user } = getWorkspace();
  let passwords = $state({ currentPassword: '', newPassword: '' });
  let password = $state('');

  async function changePassword() {
    await callAuthRoute('change-password', { ...passwords, revokeOtherSessions: true });
    passwords = { currentPassword: '', newPassword: '' };
    showToast(t.account.passwordChanged);
  }

  async function deleteAccount() {
    const { delete: title, deleteWarning: warning } = t.account;
    confirmAction({ title, warning, action: t.common.delete }, async () => {
      await callAuthRoute('delete-user', { password });
      reloadAt('/sign-in');
    });
  }
</script>

<Profile isEmailReadOnly={hasSingleSignOn || !hasPassword} />

<AccountAccess details={data.details} provider={data.singleSignOn} />

<ApiKeys />

{#if hasPassword}
  <Group title={t.access.password} description={t.account.passwordLead}>
    <Form submit={changePassword}>
      <input hidden autocomplete="username" value={user.email} />
      <Field
        label={t.account.currentPassword}
        type="password"
        autocomplete="current-password"
        required
        bind:value={passwords.currentPassword}
      />
      <Field
        label={t.account.newPassword}
        hint={t.access.passwordHint}
        type="password"
        autocomplete="new-password"
        minlength={8}
        required
        bind:value={passwords.newPassword}
      />
      <button class="button">{t.account.changePassword}</button>
    </Form>
  </Group>
{/if}

{#if user.role !== 'owner'}
  <Group title={t.account.delete} description={t.account.deleteWarning}>
    <Form submit={deleteAccount}>
      {#if hasPassword}
        <Field
          label={t.access.password}
          type="password"
          autocomplete="off"
          required
          bind:value={password}
        />
      {/if}
      <button class="button danger">{t.account.delete}</button>
    </Form>
  </Group>
{/if}
