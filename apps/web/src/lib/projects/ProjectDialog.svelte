<!-- Edits `project`, or creates one. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import { untrack } from 'svelte';

  interface Props {
    project?: { id: string; name: string; instructions: string };
    onclose: () => void;
  }

  let { project, onclose }: Props = $props();
  const id = $props.id();
  const fields = $state(
    untrack(() => ({ name: project?.name ?? '', instructions: project?.instructions ?? '' })),
  );

  async function saveProject() {
    if (project) return client.projects.update.mutate({ projectId: project.id, ...fields });
    const created = await client.projects.create.mutate(fields);
    await goto(resolve(`project/${created.id}`));
  }
</script>

<FormDialog title={project ? t.projects.edit : t.projects.create} submit={saveProject} {onclose}>
  <Field
    label={t.projects.name}
    required
    pattern=".*\S.*"
    maxlength={200}
    bind:value={fields.name}
  />
  <div>
    <label for={id}>{t.projects.instructions}</label>
    <textarea
      {id}
      class="input"
      rows="6"
      maxlength="8000"
      dir="auto"
      aria-describedby="{id}-hint"
      bind:value={fields.instructions}></textarea>
    <p id="{id}-hint" class="soft small">{t.projects.instructionsHint}</p>
  </div>
</FormDialog>

<style>
  div {
    display: grid;
    gap: 0.3125rem;
  }

  label {
    font-weight: 500;
  }
</style>
