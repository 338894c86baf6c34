<!-- Lets the owner test a model, and override the capabilities that its provider reports. -->
<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import Spinner from '#lib/ui/Spinner.svelte';
  import type { Connection, ModelSettings } from './connections.ts';

  type Model = Connection['models'][number];
  type Facts = Pick<Model, 'vision' | 'tools' | 'contextTokens' | 'maxImages'>;

  interface Props {
    model: Model;
    ranges: ModelSettings['factRanges'];
    reload: () => Promise<unknown>;
  }

  let { model, ranges, reload }: Props = $props();
  /** Values that are being saved. Every other field shows the server's value. */
  const pending: Partial<Facts> = $state({});
  const facts: Facts = $derived({ ...model, ...pending });
  const isRestricted = $derived(Object.keys(model.restrictions).length > 0);
  let findings: Pick<Facts, 'vision' | 'tools'> | undefined = $state.raw();
  let isTesting = $state(false);
  let error: unknown = $state.raw();

  async function mutateAndReload(mutate: () => Promise<unknown>) {
    error = findings = undefined;
    await mutate().catch((cause: unknown) => (error = cause));
    await reload();
  }

  async function saveFact<Name extends keyof Facts>(name: Name, value: Facts[Name]) {
    pending[name] = value;
    await mutateAndReload(() =>
      client.models.updateModel.mutate({ id: model.id, facts: { [name]: value } }),
    );
    if (pending[name] === value) delete pending[name];
  }

  function saveNumber(name: 'contextTokens' | 'maxImages', field: HTMLInputElement) {
    if (field.checkValidity()) return void saveFact(name, field.valueAsNumber);
    field.valueAsNumber = facts[name];
    error = t.models.outOfRange(ranges[name].min, ranges[name].max);
  }

  async function testModel() {
    if (isTesting) return;
    isTesting = true;
    await mutateAndReload(
      async () => (findings = await client.models.testModel.mutate({ id: model.id })),
    );
    isTesting = false;
  }

  const resetModel = () =>
    mutateAndReload(() => client.models.overrideModel.mutate({ id: model.id, override: {} }));
</script>

{#snippet numberField(name: 'contextTokens' | 'maxImages', label: string)}
  <label class="number row">
    {label}
    <input
      class="input"
      type="number"
      required
      min={ranges[name].min}
      max={ranges[name].max}
      value={facts[name]}
      onchange={({ currentTarget }) => saveNumber(name, currentTarget)}
    />
  </label>
{/snippet}

<div class="model small" role="group" aria-label={model.label}>
  <div class="row">
    <span class="grow one-line">{model.label}</span>
    {#if isRestricted || Object.keys(model.override).length}
      <button class="link-button" onclick={resetModel}>{t.models.reset}</button>
    {/if}
    <button class="button small" aria-busy={isTesting} onclick={testModel}>
      {#if isTesting}<Spinner />{/if}{t.models.test}
    </button>
  </div>
  <div class="fields row">
    {#each ['vision', 'tools'] as const as name (name)}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => facts[name], (isChecked) => saveFact(name, isChecked)}
        />
        {t.models[name]}
      </label>
    {/each}
    {@render numberField('contextTokens', t.models.context)}
    {#if facts.vision}{@render numberField('maxImages', t.models.maxImages)}{/if}
  </div>
  <p class="soft" role="status">
    {#if findings}{t.models.findings(findings.vision, findings.tools)}
    {:else if isRestricted}{t.models.restricted}
    {:else if model.hasUnknownFacts}{t.models.unknownFacts}{/if}
  </p>
  {#if error}<ErrorMessage {error} />{/if}
</div>

<style>
  .model {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    margin-top: 0.5rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .fields {
    flex-wrap: wrap;
    gap: 0.25rem 1.25rem;
  }

  span {
    font-weight: 500;
  }

  label {
    gap: 0.125rem;
  }

  .number {
    gap: 0.5rem;
  }

  .input {
    width: 6.5rem;
    min-height: 1.75rem;
    padding: 0 0.5rem;
  }
</style>
