<script lang="ts">
  import Project from '#lib/projects/Project.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

{#key params.projectId}<Project projectId={params.projectId} />{/key}
