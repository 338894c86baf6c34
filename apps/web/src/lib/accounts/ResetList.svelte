<script lang="ts">
  import { formatDateTime, getAccountLabels } from './labels.ts';
  import type { AccountDetails } from './query-outputs.ts';

  let { resets }: { resets: AccountDetails['passwordResets'] } = $props();
  const { reset } = $derived(getAccountLabels());
</script>

<ul class="card">
  {#each resets as { id, issuerEmail, createdAt, usedAt } (id)}
    <li>
      <p>{reset.issued(issuerEmail, formatDateTime(createdAt))}</p>
      <p class="soft small">{usedAt ? reset.used(formatDateTime(usedAt)) : reset.unused}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 0.5625rem 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
