<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Entry from '#lib/settings/Entry.svelte';
  import Group from '#lib/settings/Group.svelte';
  import Form from '#lib/ui/Form.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { X } from '#lib/ui/icons.ts';
  import { confirmAction, runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';

  type Role = 'reader' | 'editor';

  let { projectId }: { projectId: string } = $props();
  const suggestionsId = $props.id();
  const workspace = getWorkspace();
  const project = $derived(workspace.findProject(projectId));
  const isOwner = $derived(project?.role === 'owner');
  const members = new Query(() => client.projects.members.query({ projectId }));
  const directory = new Query(() => client.members.directory.query());
  const invitee: { email: string; role: Role } = $state({ email: '', role: 'reader' });

  // The list of projects is reloaded after each change to one.
  $effect(() => {
    if (project) void untrack(members.reload);
  });

  const setMember = (member: { email: string; role: Role }) =>
    client.projects.setMember.mutate({ projectId, ...member }).finally(members.reload);
  const removeMember = (userId: string) =>
    client.projects.removeMember.mutate({ projectId, userId });

  async function addMember() {
    await setMember(invitee);
    invitee.email = '';
  }

  function leaveProject() {
    const { leaveQuestion: title, leaveWarning: warning, leave: action } = t.sharing;
    confirmAction({ title, warning, action }, () => removeMember(workspace.user.id));
  }
</script>

{#snippet roleOptions()}
  <option value="reader">{t.sharing.reader}</option>
  <option value="editor">{t.sharing.editor}</option>
{/snippet}

<Group title={t.sharing.members} description={t.sharing.projectLead}>
  {#if isOwner}
    <Form submit={addMember}>
      <div class="row">
        <input
          type="email"
          class="input"
          required
          aria-label={t.access.email}
          placeholder={t.access.email}
          list={suggestionsId}
          onfocus={directory.reload}
          bind:value={invitee.email}
        />
        <datalist id={suggestionsId}>
          {#each directory.value as { name, email } (email)}<option value={email}>
              {name}
            </option>{/each}
        </datalist>
        <select class="input" aria-label={t.sharing.role} bind:value={invitee.role}>
          {@render roleOptions()}
        </select>
        <button class="button">{t.sharing.share}</button>
      </div>
    </Form>
  {/if}
  <QueryResult query={members}>
    {#snippet children(list)}
      <ul class="card">
        {#each list as { id, name, email, role } (id)}
          <Entry title={name} detail={email}>
            {#if isOwner && role !== 'owner'}
              <select
                class="input"
                aria-label={t.sharing.roleOf(name)}
                bind:value={
                  () => role, (role) => runWithErrorToast(() => setMember({ email, role }))
                }
              >
                {@render roleOptions()}
              </select>
              <IconButton
                icon={X}
                label={t.files.remove(name)}
                onclick={() => runWithErrorToast(() => removeMember(id))}
              />
            {:else}
              <span class="badge">{t.sharing[role]}</span>
              {#if id === workspace.user.id && role !== 'owner'}
                <button class="button small" onclick={leaveProject}>{t.sharing.leave}</button>
              {/if}
            {/if}
          </Entry>
        {/each}
      </ul>
    {/snippet}
  </QueryResult>
</Group>

<style>
  div {
    flex-wrap: wrap;
  }

  input {
    flex: 1 1 14rem;
  }

  select {
    flex: none;
    width: auto;
  }
</style>
