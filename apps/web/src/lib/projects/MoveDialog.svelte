<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';

  let { chat, onclose }: { chat: { id: string; projectId?: string | null }; onclose: () => void } =
    $props();
  const workspace = getWorkspace();
  let projectId = $state(untrack(() => workspace.findProject(chat.projectId)?.id ?? null));

  const moveChat = () => client.chats.move.mutate({ chatId: chat.id, projectId });
</script>

<FormDialog title={t.projects.move} submit={moveChat} {onclose}>
  <select class="input" aria-label={t.projects.title} bind:value={projectId}>
    <option value={null}>{t.projects.none}</option>
    {#each workspace.projects.value as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</FormDialog>
