<script lang="ts">
  import { language } from '#lib/language.svelte.ts';
  import SelectField from '#lib/settings/SelectField.svelte';
  import { formatNumber, getAccountLabels } from './labels.ts';
  import type { UsageReport } from './query-outputs.ts';

  type TokenRow = UsageReport['tokens'][number];
  type Grouping = 'memberAndModel' | 'member' | 'model' | 'month';

  let { report }: { report: UsageReport } = $props();
  const groupings: Grouping[] = ['memberAndModel', 'member', 'model', 'month'];
  const { usage } = $derived(getAccountLabels());
  const months = $derived([...new Set(report.tokens.map(({ month }) => month))]);
  /** An empty string selects all months. */
  let selectedMonth = $derived(months[0] ?? '');
  let grouping: Grouping = $state('memberAndModel');

  const formatMonth = (month: string) =>
    new Date(month).toLocaleDateString(language.code, {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });

  /** Returns a unique key and the two lines of the row's heading. */
  function describeGroup({ userId, model, month }: TokenRow) {
    const member = report.members.find(({ id }) => id === userId);
    const name = member?.name ?? usage.deletedAccounts;
    return {
      memberAndModel: { key: `${userId} ${model}`, title: name, detail: model },
      member: { key: userId, title: name, detail: member?.email },
      model: { key: model, title: model, detail: '' },
      month: { key: month, title: formatMonth(month), detail: '' },
    }[grouping];
  }

  const sumTokens = (rows: TokenRow[]) => ({
    input: rows.reduce((sum, { inputTokens }) => sum + inputTokens, 0),
    output: rows.reduce((sum, { outputTokens }) => sum + outputTokens, 0),
  });

  const rows = $derived(
    report.tokens
      .filter(({ month }) => grouping === 'month' || !selectedMonth || month === selectedMonth)
      .map((row) => ({ ...row, ...describeGroup(row) })),
  );
  const groups = $derived.by(() => {
    const totals = [...Map.groupBy(rows, ({ key }) => key)].map(([key, groupRows]) => ({
      title: groupRows[0]?.title,
      detail: groupRows[0]?.detail,
      ...sumTokens(groupRows),
      key,
    }));
    return grouping === 'month'
      ? totals
      : totals.sort((a, b) => b.input + b.output - a.input - a.output);
  });
</script>

{#snippet counts({ input, output }: { input: number; output: number })}
  <td>{formatNumber(input)}</td>
  <td>{formatNumber(output)}</td>
{/snippet}

<SelectField
  label={usage.groupBy}
  options={groupings.map((name) => [name, usage[name]])}
  value={grouping}
  onselect={(value) => (grouping = value)}
/>
{#if grouping !== 'month'}
  <SelectField
    label={usage.month}
    options={[...months, ''].map((month) => [month, month ? formatMonth(month) : usage.allMonths])}
    value={selectedMonth}
    onselect={(value) => (selectedMonth = value)}
  />
{/if}
<table class="table" aria-label={usage.tokens}>
  <thead>
    <tr><th>{usage[grouping]}</th><th>{usage.input}</th><th>{usage.output}</th></tr>
  </thead>
  <tbody>
    {#each groups as group (group.key)}
      <tr>
        <td>
          <bdi>{group.title}</bdi>
          <p class="soft small">{group.detail}</p>
        </td>
        {@render counts(group)}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr><th scope="row">{usage.total}</th>{@render counts(sumTokens(rows))}</tr>
  </tfoot>
</table>

<style>
  td:first-child {
    overflow-wrap: anywhere;
  }

  .table :is(th, td):not(:first-child) {
    text-align: end;
  }
</style>
