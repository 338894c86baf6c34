<script lang="ts">
  import Composer from '#lib/composer/Composer.svelte';
  import SentFiles from '#lib/files/SentFiles.svelte';
  import { t } from '#lib/language.svelte.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Pencil } from '#lib/ui/icons.ts';
  import { confirmAction, runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import MessageActions from './MessageActions.svelte';
  import { getMessageText, hasEditChanges, type Message } from './messages.ts';
  import { getChat } from './open-chat.svelte.ts';

  let { message }: { message: Message } = $props();
  const chat = getChat();
  const text = $derived(getMessageText(message.parts));
  const files = $derived(message.parts.filter((part) => part.type === 'attachment'));
  const editor = $derived(chat.drafts.edits.get(message.id));

  function cancelEdit() {
    if (!editor) return;
    const { state, discard } = editor;
    if (!hasEditChanges(message, state)) return void runWithErrorToast(discard);
    const {
      discardEditQuestion: title,
      discardEditWarning: warning,
      discardEdit: action,
    } = t.composer;
    confirmAction({ title, warning, action }, discard);
  }
</script>

<article id={message.id} aria-label={chat.kind === 'chat' ? t.chat.you : t.sharing.author}>
  {#if editor}
    <div class="editor">
      {#key editor}<Composer composer={editor} oncancel={cancelEdit} />{/key}
    </div>
  {:else}
    {#if files.length}<SentFiles parts={files} align="end" />{/if}
    {#if text}<p dir="auto">{text}</p>{/if}
    <MessageActions {message} isQuiet>
      {#if chat.kind === 'chat'}
        <IconButton
          icon={Pencil}
          label={t.common.edit}
          disabled={chat.isReplying}
          onclick={() => chat.edit(message)}
        />
      {/if}
    </MessageActions>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    align-items: end;
    gap: 0.375rem;
    padding-top: 0.75rem;
  }

  p {
    max-width: 85%;
    padding: 0.5625rem 1rem;
    border-radius: var(--radius-lg);
    background: var(--tint);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .editor {
    width: 100%;
    margin-bottom: 1.5rem;
  }
</style>
