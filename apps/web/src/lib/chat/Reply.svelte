<script lang="ts">
  import DownloadButton from '#lib/files/DownloadButton.svelte';
  import SentFiles from '#lib/files/SentFiles.svelte';
  import { t } from '#lib/language.svelte.ts';
  import Markdown from '#lib/markdown/Markdown.svelte';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { Info, RotateCw } from '#lib/ui/icons.ts';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import MessageActions from './MessageActions.svelte';
  import { getMessageText, type Message } from './messages.ts';
  import Omissions from './Omissions.svelte';
  import { getChat } from './open-chat.svelte.ts';
  import Step from './Step.svelte';
  import ToolStep from './ToolStep.svelte';

  let { message, isLast }: { message: Message; isLast: boolean } = $props();
  const workspace = getWorkspace();
  const chat = getChat();
  const { parts, status, failure, usage } = $derived(message);
  const isStreaming = $derived(status === 'streaming');
  const text = $derived(getMessageText(parts));
  const modelName = $derived(
    workspace.models.models.find(({ id }) => id === message.model)?.label ?? message.model,
  );

  const regenerateReply = (withoutImages = false) =>
    runWithErrorToast(() => chat.regenerate(message.id, withoutImages));

  async function createDocx() {
    const { writeDocx } = await import('@satchel/output');
    return writeDocx(text);
  }
</script>

<article id={message.id} aria-label={t.chat.reply} aria-busy={isStreaming}>
  {#each parts as part, index (index)}
    {const isActive = $derived(isStreaming && index === parts.length - 1)}
    {#if part.type === 'text'}
      <Markdown text={part.text} isGrowing={isActive} citations={message.citations} />
    {:else if part.type === 'reasoning'}
      <Step label={isActive ? t.chat.thinking : t.chat.reasoning} {isActive}>
        <Markdown text={part.text} isGrowing={isActive} />
      </Step>
    {:else if part.type === 'tool-call'}
      <ToolStep call={part} {message} {isStreaming} />
    {:else if part.type === 'attachment'}
      <SentFiles parts={[part]} align="start" />
    {:else if part.type === 'approval' && part.request && isActive}
      {#await import('#lib/tool-servers/ApprovalRequest.svelte') then approval}
        <approval.default request={part.request} />
      {/await}
    {:else if part.type === 'notice'}
      <p class="row soft small">
        <Info size={14} />{t.notices[part.kind](part.names ?? [], part.limit ?? 0)}
      </p>
    {/if}
  {/each}

  {#if message.omissions.length}<Omissions {message} />{/if}

  {#if status === 'failed'}
    <div class="failure">
      <ErrorMessage error="{t.chat.failed} {t.errors.translate(failure?.message ?? '')}" />
      {#if isLast && chat.kind === 'chat'}
        <div class="row">
          <button class="button small" onclick={() => regenerateReply()}>{t.common.retry}</button>
          {#if failure?.kind === 'image_refused'}
            <button class="button small" onclick={() => regenerateReply(true)}>
              {t.chat.retryWithoutImages}
            </button>
          {/if}
        </div>
      {/if}
    </div>
  {:else if status === 'stopped'}
    <p class="soft small">{failure ? t.chat.interrupted : t.chat.stopped}</p>
  {/if}

  {#if isStreaming}
    <div class="writing"></div>
  {:else}
    <MessageActions {message} isQuiet={!isLast}>
      {#if chat.kind === 'chat'}
        <IconButton
          icon={RotateCw}
          label={t.chat.regenerate}
          disabled={chat.isReplying}
          onclick={() => regenerateReply()}
        />
      {/if}
      {#if text}<DownloadButton name="reply.docx" createBytes={createDocx} />{/if}
      <span class="details">
        <span class="one-line">{modelName}</span>
        {#if usage && (usage.inputTokens || usage.outputTokens)}
          <span class="one-line">
            {t.chat.usage(usage.inputTokens, usage.outputTokens, usage.cacheReadTokens)}
          </span>
        {/if}
      </span>
    </MessageActions>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .failure {
    display: grid;
    gap: 0.5rem;
    font-size: var(--text-md);
  }

  .details {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75rem;
    min-width: 0;
    line-height: 1.25;
    padding-inline: 0.375rem;
    font-size: var(--text-xs);
  }

  /* Matches the height of the action bar that replaces it, to avoid layout shift. */
  .writing {
    height: 1.875rem;
    background: radial-gradient(circle at 0.375rem, var(--accent) 0.3rem, transparent 0.35rem);
    animation: appear 0.7s infinite alternate;
  }
</style>
