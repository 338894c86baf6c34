<script lang="ts">
  import Snapshot from '#lib/sharing/Snapshot.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

{#key params.snapshotId}<Snapshot snapshotId={params.snapshotId} />{/key}
