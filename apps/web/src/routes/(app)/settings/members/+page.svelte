<script lang="ts">
  import MemberEntry from '#lib/accounts/MemberEntry.svelte';
  import { client } from '#lib/client.ts';
  import { formatDate, t } from '#lib/language.svelte.ts';
  import Entry from '#lib/settings/Entry.svelte';
  import Group from '#lib/settings/Group.svelte';
  import SecretForm from '#lib/settings/SecretForm.svelte';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { Query } from '#lib/ui/query.svelte.ts';

  const query = new Query(() => client.members.list.query());

  async function createInvitation(note: string) {
    const { id, link } = await client.members.invite.mutate({ note });
    await query.reload();
    return { id, secret: link };
  }

  const revokeInvitation = (id: string) =>
    runWithErrorToast(() => client.members.revokeInvitation.mutate({ id }).then(query.reload));
</script>

<QueryResult {query}>
  {#snippet children({ members, invitations })}
    <Group title={t.members.invitations} description={t.members.invitationsLead}>
      <SecretForm
        label={t.members.note}
        action={t.members.invite}
        warning={t.members.linkShownOnce}
        validItems={invitations}
        createSecret={createInvitation}
      />
      <ul class="card" hidden={!invitations.length}>
        {#each invitations as { id, note, expiresAt } (id)}
          <Entry
            title={note || t.members.unnamed}
            detail={t.members.expires(formatDate(expiresAt))}
          >
            <button class="button small" onclick={() => revokeInvitation(id)}>
              {t.members.revoke}
            </button>
          </Entry>
        {/each}
      </ul>
    </Group>

    <Group title={t.members.title}>
      <ul class="card">
        {#each members as member (member.id)}
          <MemberEntry {member} reload={query.reload} />
        {/each}
      </ul>
    </Group>
  {/snippet}
</QueryResult>
