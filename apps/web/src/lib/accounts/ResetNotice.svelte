<!-- Tells the user about a reset link. Each browser remembers its own dismissal, so that the
holder of the link cannot dismiss the notice for the user. -->
<script lang="ts">
  import { getAccountLabels } from './labels.ts';
  import NoticeDialog from './NoticeDialog.svelte';
  import type { AccountDetails } from './query-outputs.ts';
  import ResetList from './ResetList.svelte';

  let { passwordReset }: { passwordReset: AccountDetails['passwordResets'][number] } = $props();
  const { reset } = $derived(getAccountLabels());
  const storageKey = $derived(`password-reset:${passwordReset.id}:${passwordReset.usedAt}`);
  let isDismissed = $derived(localStorage.getItem(storageKey) !== null);

  function dismissNotice() {
    isDismissed = true;
    localStorage.setItem(storageKey, '');
  }
</script>

{#if !isDismissed}
  <NoticeDialog title={reset.noticeTitle} onclose={dismissNotice}>
    <ResetList resets={[passwordReset]} />
    <p>{reset.warning}</p>
  </NoticeDialog>
{/if}
