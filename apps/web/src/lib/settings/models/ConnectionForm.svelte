<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { Check } from '#lib/ui/icons.ts';
  import Spinner from '#lib/ui/Spinner.svelte';
  import { untrack } from 'svelte';
  import type { Connection, Preset } from './connections.ts';

  interface Props {
    /** A saved connection, or a preset with an unused id. */
    start: Connection | Preset;
    onsaved: () => Promise<unknown>;
    oncancel: () => void;
  }

  const props: Props = $props();
  const start = untrack(() => props.start);
  const saved = 'source' in start ? start : undefined;
  const needsKey = 'needsKey' in start && start.needsKey;
  const fields = $state({
    label: start.label,
    baseUrl: start.baseUrl ?? '',
    apiKey: '',
    only: saved?.declaredModels?.map(({ id }) => id).join(', ') ?? '',
  });
  const enabledModelIds = $derived(fields.only.match(/[^\s,]+/g));
  let test: Awaited<ReturnType<typeof client.models.testConnection.mutate>> | undefined = $state();

  async function submitConnectionForm(choice = 'connect') {
    const { label, baseUrl, apiKey } = fields;
    const models = enabledModelIds?.map(
      (id) => saved?.declaredModels?.find((model) => model.id === id) ?? { id },
    );
    const connection = {
      id: start.id,
      kind: start.kind,
      label,
      baseUrl,
      apiKey: apiKey || undefined,
      models,
    };
    if (choice !== 'anyway') {
      test = await client.models.testConnection.mutate(connection);
      if (choice === 'test' || !test.ok) return;
    }
    await client.models.saveConnection.mutate(connection);
    await props.onsaved();
  }

  const focusFirstEmpty = (form: HTMLElement) =>
    (form.querySelector<HTMLElement>(':invalid:is(input)') ?? form.querySelector('input'))?.focus();
</script>

<!-- Input clears the test result, which is valid only for the tested field values. -->
<div class="card" {@attach focusFirstEmpty} oninput={() => (test = undefined)}>
  <Form submit={submitConnectionForm}>
    {#snippet children(isBusy)}
      <Field label={t.models.name} required bind:value={fields.label} />
      <Field label={t.models.address} type="url" required bind:value={fields.baseUrl} />
      <Field
        label={t.models.apiKey}
        hint={saved?.hasKey ? t.models.keyKept : needsKey ? undefined : t.models.keyOptional}
        type="password"
        autocomplete="new-password"
        required={needsKey}
        bind:value={fields.apiKey}
      />
      <Field label={t.models.only} hint={t.models.onlyHint} bind:value={fields.only} />

      {#if test?.ok}
        <p class="works row" role="status">
          <Check size={16} />{t.models.works(enabledModelIds?.length ?? test.models.length)}
        </p>
      {:else if test}
        <ErrorMessage
          error={test.unlisted.length
            ? t.models.unlisted(test.unlisted)
            : t.errors.translate(test.problem ?? '')}
        />
      {/if}
      <div class="buttons row">
        <button class="button primary" value="connect">
          {#if isBusy}<Spinner />{/if}{saved ? t.common.save : t.models.connect}
        </button>
        <button class="button" value="test">{t.models.test}</button>
        {#if test && !test.ok}<button class="button" value="anyway">
            {t.models.saveAnyway}
          </button>{/if}
        <button class="button" type="button" onclick={props.oncancel}>{t.common.cancel}</button>
      </div>
    {/snippet}
  </Form>
</div>

<style>
  .card {
    padding: 1.125rem;
  }

  .works {
    color: var(--accent);
  }

  .buttons {
    flex-wrap: wrap;
  }
</style>
