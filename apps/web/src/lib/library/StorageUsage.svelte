<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';

  const workspace = getWorkspace();
  const { maxStoredBytes } = workspace.settings.limits;
  const usage = new Query(() => client.attachments.usage.query());

  export const reload = usage.reload;
  $effect(() => void (workspace.changeCount, untrack(reload)));
</script>

<label class="soft">
  {usage.value ? t.data.used(usage.value.storedBytes, maxStoredBytes) : t.common.loading}
  <progress value={usage.value?.storedBytes ?? 0} max={maxStoredBytes}></progress>
</label>
