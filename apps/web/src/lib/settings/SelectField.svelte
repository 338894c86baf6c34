<script lang="ts" generics="Value extends string">
  import SettingRow from './SettingRow.svelte';

  interface Props {
    label: string;
    hint?: string;
    options: [value: Value, label: string][];
    value: Value;
    onselect: (value: Value) => unknown;
  }

  let { label, hint, options, value, onselect }: Props = $props();
  let shownValue = $derived(value);

  /** Calls `onselect`, then resets the field to `value`, which is unchanged if the save failed. */
  async function selectValue(selected: Value) {
    shownValue = selected;
    await onselect(selected);
    shownValue = value;
  }
</script>

<SettingRow {label} {hint}>
  {#snippet children(id)}
    <select {id} class="input" bind:value={() => shownValue, selectValue}>
      {#each options as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {/snippet}
</SettingRow>
