<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import ProjectLink from '#lib/projects/ProjectLink.svelte';
  import { Plus } from '#lib/ui/icons.ts';
  import LazyDialog from '#lib/ui/LazyDialog.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';

  const { projects } = getWorkspace();
  let isCreating = $state(false);
</script>

<div role="group" aria-label={t.projects.title}>
  <button class="option" onclick={() => (isCreating = true)}>
    <Plus size={16} />{t.projects.create}
  </button>
  {#each projects.value as project (project.id)}<ProjectLink {project} />{/each}
</div>

{#if isCreating}
  <LazyDialog
    load={() => import('#lib/projects/ProjectDialog.svelte')}
    props={{ onclose: () => (isCreating = false) }}
  />
{/if}

<style>
  div {
    max-height: 30dvh;
    overflow-y: auto;
  }
</style>
