<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { Folder } from '#lib/ui/icons.ts';

  let { project }: { project: { id: string; name: string } } = $props();
  const isCurrent = $derived(page.params.projectId === project.id);
</script>

<a
  class="option"
  href={resolve(`project/${project.id}`)}
  aria-current={isCurrent ? 'page' : undefined}
>
  <Folder size={16} /><bdi class="one-line">{project.name}</bdi>
</a>

<style>
  a {
    width: auto;
    min-width: 2.25rem;
  }
</style>
