<script lang="ts">
  import { resolve } from '$app/paths';
  import { client } from '#lib/client.ts';
  import { formatDate, t } from '#lib/language.svelte.ts';
  import CopyButton from '#lib/ui/CopyButton.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { Query } from '#lib/ui/query.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';

  let { chatId, onclose }: { chatId: string; onclose: () => void } = $props();
  const query = new Query(() => client.snapshots.list.query({ chatId }));

  /** `revokedId` is the value of a Revoke button. */
  async function changeLinks(revokedId: string | undefined) {
    await (revokedId
      ? client.snapshots.delete.mutate({ snapshotId: revokedId })
      : client.snapshots.create.mutate({ chatId }));
    await query.reload();
  }
</script>

<Dialog label={t.sharing.shareChat} {onclose}>
  <div class="content">
    <Form submit={changeLinks}>
      <h2>{t.sharing.shareChat}</h2>
      <p class="soft">{t.sharing.chatLead}</p>
      <QueryResult {query}>
        {#snippet children(snapshots)}
          {#each snapshots as { id, createdAt, fileNames } (id)}
            {const link = $derived(new URL(resolve(`shared/${id}`), location.href).href)}
            <div>
              <div class="row">
                <input
                  class="input"
                  readonly
                  aria-label={t.sharing.link}
                  value={link}
                  onfocus={({ currentTarget }) => currentTarget.select()}
                  onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
                />
                <CopyButton text={link} />
                <button class="button danger" value={id}>{t.sharing.revoke}</button>
              </div>
              <p class="soft small">{[formatDate(createdAt), ...fileNames].join(' · ')}</p>
            </div>
          {/each}
        {/snippet}
      </QueryResult>
      <div class="actions row">
        <button type="button" class="button" onclick={onclose}>{t.common.close}</button>
        <button class="button primary">{t.sharing.createLink}</button>
      </div>
    </Form>
  </div>
</Dialog>

<style>
  .content {
    width: 34rem;
    max-width: 100%;
    padding: 1.5rem;
  }

  h2 {
    font-size: var(--text-lg);
  }

  .small {
    margin-top: 0.25rem;
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: end;
  }
</style>
