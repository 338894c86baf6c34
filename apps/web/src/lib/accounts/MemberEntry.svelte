<!-- A row of the member list, with the actions that the signed-in user may take on it. -->
<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Entry from '#lib/settings/Entry.svelte';
  import CopyButton from '#lib/ui/CopyButton.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Ellipsis } from '#lib/ui/icons.ts';
  import Menu from '#lib/ui/Menu.svelte';
  import { confirmAction, runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { getAccountLabels } from './labels.ts';
  import LimitsDialog from './LimitsDialog.svelte';
  import NoticeDialog from './NoticeDialog.svelte';
  import type { Member } from './query-outputs.ts';

  let { member, reload }: { member: Member; reload: () => Promise<void> } = $props();
  const menuId = $props.id();
  const { user } = getWorkspace();
  const { id, name, role, suspendedAt } = $derived(member);
  const labels = $derived(getAccountLabels().members);
  const badges = $derived(
    [
      { owner: t.members.owner, admin: labels.admin, member: '' }[role],
      suspendedAt && labels.suspended,
      (member.allowedModels || member.monthlyTokenBudget !== null) && labels.limited,
    ].filter(Boolean),
  );
  let isEditingLimits = $state(false);
  let resetLink = $state('');

  const setRole = (role: 'admin' | 'member') =>
    client.members.setRole.mutate({ id, role }).then(reload);
  const setSuspended = (isSuspended: boolean) =>
    client.members.setSuspended.mutate({ id, isSuspended }).then(reload);

  async function createResetLink() {
    ({ link: resetLink } = await client.members.createResetLink.mutate({ id }));
  }

  function removeMember() {
    const { removeQuestion: title, removeWarning } = t.members;
    confirmAction({ title, warning: removeWarning(name), action: t.common.remove }, () =>
      client.members.remove.mutate({ id }).then(reload),
    );
  }
</script>

<!-- The action runs after a confirmation if it has a `warning`. -->
{#snippet option(label: string, action: () => Promise<void>, warning?: string)}
  <button
    class="option"
    onclick={() =>
      warning
        ? confirmAction({ title: label, warning, action: label }, action)
        : runWithErrorToast(action)}
  >
    {label}
  </button>
{/snippet}

<Entry title={name} detail={member.email}>
  {#snippet footer()}
    <p class="row badges">
      {#each badges as badge (badge)}<span class="badge">{badge}</span>{/each}
    </p>
  {/snippet}
  {#if member.isManageable}
    <IconButton icon={Ellipsis} label={t.sidebar.menu(name)} popovertarget={menuId} />
    <Menu id={menuId}>
      <button class="option" onclick={() => (isEditingLimits = true)}>{labels.limits}</button>
      {#if role === 'admin'}
        {@render option(labels.makeMember, () => setRole('member'))}
      {:else if user.role === 'owner'}
        {@render option(labels.makeAdmin, () => setRole('admin'), labels.adminWarning(name))}
      {/if}
      {#if suspendedAt}
        {@render option(labels.restore, () => setSuspended(false))}
      {:else}
        {#if member.hasPassword}
          {@render option(labels.resetPassword, createResetLink, labels.resetWarning(name))}
        {/if}
        {@render option(labels.suspend, () => setSuspended(true), labels.suspendWarning(name))}
      {/if}
      <button class="option" onclick={removeMember}>{t.common.remove}</button>
    </Menu>
  {/if}
  {#if isEditingLimits}
    <LimitsDialog {member} onsaved={reload} onclose={() => (isEditingLimits = false)} />
  {/if}
  {#if resetLink}
    <NoticeDialog title={labels.resetPassword} onclose={() => (resetLink = '')}>
      <p>{t.members.linkShownOnce}</p>
      <p class="row"><code class="grow small">{resetLink}</code><CopyButton text={resetLink} /></p>
    </NoticeDialog>
  {/if}
</Entry>

<style>
  .badges {
    flex-wrap: wrap;
    gap: 0.25rem;
  }
</style>
