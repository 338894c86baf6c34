<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Conversation from '#lib/chat/Conversation.svelte';
  import { showChat } from '#lib/chat/show-chat.svelte.ts';
  import { client, hasErrorReason } from '#lib/client.ts';
  import { formatDate, t } from '#lib/language.svelte.ts';
  import LazyFilePanel from '#lib/panel/LazyFilePanel.svelte';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import Form from '#lib/ui/Form.svelte';
  import LoadingIndicator from '#lib/ui/LoadingIndicator.svelte';
  import { showToast } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import Spinner from '#lib/ui/Spinner.svelte';
  import TopBar from '#lib/workspace/TopBar.svelte';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { onMount, untrack } from 'svelte';

  let { snapshotId }: { snapshotId: string } = $props();
  const workspace = getWorkspace();
  const chat = showChat(untrack(() => workspace.open(snapshotId)));
  const snapshot = new Query(() => client.snapshots.get.query({ snapshotId }));
  const error = $derived(snapshot.error ?? chat.stored.error);
  const isRevoked = $derived(hasErrorReason('not_found', error));
  const title = $derived((!isRevoked && snapshot.value?.title) || t.sharing.sharedLink);

  const reloadPage = () => Promise.all([snapshot.reload(), chat.stored.reload()]);
  onMount(() => void snapshot.reload());

  async function continueChat() {
    const { id, omittedFileCount } = await client.snapshots.continue.mutate({ snapshotId });
    if (omittedFileCount) showToast(t.sharing.omittedFiles(omittedFileCount));
    await goto(resolve(`chat/${id}`));
  }
</script>

<svelte:head><title>{title} · Satchel</title></svelte:head>
<svelte:window onfocus={reloadPage} />

<div class="snapshot grow">
  <TopBar><h1 class="one-line">{title}</h1></TopBar>
  {#if isRevoked}
    <div class="dock"><ErrorMessage error={t.sharing.unavailable} /></div>
  {:else if snapshot.value && chat.stored.value}
    {const { sharedBy, createdAt } = $derived(snapshot.value)}
    <Conversation />
    <div class="dock">
      <Form submit={continueChat}>
        {#snippet children(isBusy)}
          <div class="card row">
            <p class="soft">{t.sharing.sharedBy(sharedBy.name, formatDate(createdAt))}</p>
            <button class="button primary">
              {#if isBusy}<Spinner size={16} />{/if}{t.sharing.continue}
            </button>
          </div>
        {/snippet}
      </Form>
    </div>
  {:else if error}
    <div class="dock"><ErrorMessage {error} retry={reloadPage} /></div>
  {:else}
    <LoadingIndicator />
  {/if}
</div>

{#if !isRevoked}<LazyFilePanel />{/if}

<style>
  .snapshot {
    display: flex;
    flex-direction: column;
  }

  h1 {
    padding-inline: 0.5rem;
    font-weight: 500;
  }

  .dock {
    width: 100%;
    max-width: calc(var(--column) + 3.5rem);
    margin-inline: auto;
    padding: 0 0.75rem 0.875rem;
  }

  .card {
    flex-wrap: wrap;
    justify-content: space-between;
    padding: 0.625rem 0.625rem 0.625rem 1rem;
  }
</style>
