<script lang="ts">
  import { callAuthRoute, type ApiKey } from '#lib/access/auth.ts';
  import { formatDate, t } from '#lib/language.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import { confirmAction } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import Entry from './Entry.svelte';
  import Group from './Group.svelte';
  import SecretForm from './SecretForm.svelte';

  const keys = new Query(() => callAuthRoute('api-key/list'));

  async function createSecret(name: string) {
    const { id, key } = await callAuthRoute('api-key/create', { name });
    await keys.reload();
    return { id, secret: key };
  }

  function deleteKey({ id, name }: ApiKey) {
    const { deleteKeyQuestion: title, deleteKeyWarning } = t.account;
    confirmAction({ title, warning: deleteKeyWarning(name ?? ''), action: t.common.delete }, () =>
      callAuthRoute('api-key/delete', { keyId: id }).then(keys.reload),
    );
  }
</script>

<Group title={t.account.keys} description={t.account.keysLead}>
  <SecretForm
    label={t.account.keyName}
    action={t.account.createKey}
    warning={t.account.keyShownOnce}
    required
    validItems={keys.value?.apiKeys ?? []}
    {createSecret}
  />
  <QueryResult query={keys}>
    {#snippet children({ apiKeys })}
      <ul class="card" hidden={!apiKeys.length}>
        {#each apiKeys as key (key.id)}
          <Entry title={key.name ?? `${key.start}…`} detail={formatDate(key.createdAt)}>
            <button class="button small" onclick={() => deleteKey(key)}>{t.common.delete}</button>
          </Entry>
        {/each}
      </ul>
    {/snippet}
  </QueryResult>
</Group>
