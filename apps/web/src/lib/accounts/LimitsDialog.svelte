<script lang="ts">
  import { client } from '#lib/client.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { untrack } from 'svelte';
  import { getAccountLabels } from './labels.ts';
  import type { Member } from './query-outputs.ts';

  interface Props {
    member: Member;
    onsaved: () => Promise<void>;
    onclose: () => void;
  }

  let { member, onsaved, onclose }: Props = $props();
  const { members: labels, usage } = $derived(getAccountLabels());
  const { id, allowedModels, monthlyTokenBudget } = untrack(() => member);
  const listedModels = getWorkspace().models.models.filter(({ offline }) => !offline);
  // Includes allowed models that are not listed now, so that saving does not drop them.
  const modelIds = [...new Set([...listedModels.map(({ id }) => id), ...(allowedModels ?? [])])];
  let budget = $state(String(monthlyTokenBudget ?? ''));
  let allowsAllModels = $state(!allowedModels);
  const isSelected = $state(
    Object.fromEntries(modelIds.map((id) => [id, !!allowedModels?.includes(id)])),
  );

  async function saveLimits() {
    await client.members.setLimits.mutate({
      id,
      allowedModels: allowsAllModels ? null : modelIds.filter((id) => isSelected[id]),
      monthlyTokenBudget: budget ? Number(budget) : null,
    });
    await onsaved();
  }
</script>

<FormDialog title="{member.name}: {labels.limits}" submit={saveLimits} {onclose}>
  <Field
    label={labels.budget}
    hint={labels.budgetHint}
    inputmode="numeric"
    pattern="[0-9]*"
    maxlength={15}
    bind:value={budget}
  />
  <label class="row">
    <input type="checkbox" bind:checked={allowsAllModels} />{labels.allModels}
  </label>
  {#if !allowsAllModels}
    <div class="card" role="group" aria-label={usage.model}>
      {#each modelIds as modelId (modelId)}
        <label class="row">
          <input type="checkbox" bind:checked={isSelected[modelId]} />{modelId}
        </label>
      {/each}
    </div>
  {/if}
</FormDialog>

<style>
  div {
    max-height: 16rem;
    padding: 0.375rem 0.75rem;
    overflow-y: auto;
    overflow-wrap: anywhere;

    label {
      padding-block: 0.25rem;
    }
  }
</style>
