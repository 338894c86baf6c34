<script lang="ts">
  import ConnectionForm from './ConnectionForm.svelte';
  import { generateConnectionId, type ModelSettings, type Preset } from './connections.ts';

  let { settings, onsaved }: { settings: ModelSettings; onsaved: () => Promise<unknown> } =
    $props();
  let selectedPreset: Preset | undefined = $state();
  const closeForm = () => (selectedPreset = undefined);
</script>

{#if selectedPreset}
  <ConnectionForm
    start={selectedPreset}
    onsaved={() => onsaved().then(closeForm)}
    oncancel={closeForm}
  />
{:else}
  <div>
    {#each settings.presets as preset (preset.id)}
      <button
        class="button"
        onclick={() =>
          (selectedPreset = { ...preset, id: generateConnectionId(preset, settings.connections) })}
      >
        {preset.label}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.5rem;
  }

  .button {
    min-height: 3rem;
    padding-inline: 0.5rem;
    border-color: var(--line);
    border-radius: var(--radius-md);
    text-align: center;
  }
</style>
