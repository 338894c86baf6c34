<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Download, Ellipsis, Folder, Pencil, Share, Trash } from '#lib/ui/icons.ts';
  import LazyDialog from '#lib/ui/LazyDialog.svelte';
  import Menu from '#lib/ui/Menu.svelte';
  import { confirmAction } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';

  let { chat }: { chat: { id: string; title: string; projectId?: string | null } } = $props();
  const workspace = getWorkspace();
  const id = $props.id();
  const name = $derived(chat.title || t.sidebar.untitled);
  let newTitle: string | undefined = $state();
  let dialog: 'move' | 'share' | undefined = $state();
  const onclose = () => (dialog = undefined);

  const renameChat = () => client.chats.rename.mutate({ chatId: chat.id, title: newTitle ?? '' });

  function deleteChat() {
    const chatId = chat.id;
    const { deleteQuestion: title, deleteWarning } = t.sidebar;
    confirmAction({ title, warning: deleteWarning(name), action: t.common.delete }, () =>
      client.chats.delete.mutate({ chatId }),
    );
  }
</script>

<IconButton icon={Ellipsis} label={t.sidebar.menu(name)} popovertarget={id} />
<Menu {id}>
  <button class="option" onclick={() => (newTitle = chat.title)}>
    <Pencil size={16} />{t.sidebar.rename}
  </button>
  {#if workspace.hasOtherMembers}
    <button class="option" onclick={() => (dialog = 'share')}>
      <Share size={16} />{t.sharing.share}
    </button>
  {/if}
  {#if workspace.projects.value?.length}
    <button class="option" onclick={() => (dialog = 'move')}>
      <Folder size={16} />{t.projects.move}
    </button>
  {/if}
  <a class="option" href={client.exportUrl({ chatId: chat.id })} rel="external" download>
    <Download size={16} />{t.sidebar.export}
  </a>
  <button class="option danger" onclick={deleteChat}><Trash size={16} />{t.common.delete}</button>
</Menu>

{#if newTitle !== undefined}
  <FormDialog title={t.sidebar.rename} submit={renameChat} onclose={() => (newTitle = undefined)}>
    <Field
      label={t.sidebar.title}
      required
      pattern=".*\S.*"
      maxlength={200}
      onfocus={({ currentTarget }) => currentTarget.select()}
      bind:value={newTitle}
    />
  </FormDialog>
{:else if dialog === 'share'}
  <LazyDialog
    load={() => import('#lib/sharing/ShareDialog.svelte')}
    props={{ chatId: chat.id, onclose }}
  />
{:else if dialog === 'move'}
  <LazyDialog load={() => import('#lib/projects/MoveDialog.svelte')} props={{ chat, onclose }} />
{/if}
