<script lang="ts">
  import { resolve } from '$app/paths';
  import { showChat } from '#lib/chat/show-chat.svelte.ts';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import LazyFilePanel from '#lib/panel/LazyFilePanel.svelte';
  import ProjectMembers from '#lib/sharing/ProjectMembers.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Pencil, SquarePen, Trash } from '#lib/ui/icons.ts';
  import { confirmAction } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import PageLayout from '#lib/workspace/PageLayout.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';
  import ProjectChats from './ProjectChats.svelte';
  import ProjectDialog from './ProjectDialog.svelte';
  import ProjectFiles from './ProjectFiles.svelte';

  let { projectId }: { projectId: string } = $props();
  const workspace = getWorkspace();
  const chat = showChat(untrack(() => workspace.open(projectId)));
  const query = new Query(() => client.projects.get.query({ projectId }));
  let isEditing = $state(false);

  // The list of projects is reloaded after each change to one.
  $effect(() => {
    if (workspace.findProject(projectId)) void untrack(query.reload);
  });

  function deleteProject(name: string) {
    const { deleteQuestion: title, deleteWarning } = t.projects;
    confirmAction({ title, warning: deleteWarning(name), action: t.common.delete }, () =>
      client.projects.delete.mutate({ projectId }),
    );
  }
</script>

<PageLayout title={query.value?.name ?? t.projects.title}>
  <QueryResult {query}>
    {#snippet children(project)}
      {#if project.instructions}<p class="soft" dir="auto">{project.instructions}</p>{/if}
      <div class="row">
        <a class="button primary" href={resolve(`chat?project=${projectId}`)}>
          <SquarePen size={16} />{t.sidebar.newChat}
        </a>
        <span class="grow"></span>
        {#if project.role !== 'reader'}
          <IconButton icon={Pencil} label={t.projects.edit} onclick={() => (isEditing = true)} />
        {/if}
        {#if project.role === 'owner'}
          <IconButton
            icon={Trash}
            label={t.library.delete(project.name)}
            onclick={() => deleteProject(project.name)}
          />
        {/if}
      </div>
      <ProjectChats {projectId} />
      {#if workspace.settings.enabled || chat.stored.value?.attachments.length}
        <ProjectFiles {projectId} canEdit={project.role !== 'reader'} />
      {/if}
      {#if workspace.hasOtherMembers}<ProjectMembers {projectId} />{/if}
      {#if isEditing}<ProjectDialog {project} onclose={() => (isEditing = false)} />{/if}
    {/snippet}
  </QueryResult>
</PageLayout>

<LazyFilePanel />

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  div {
    margin-top: 1rem;
  }
</style>
