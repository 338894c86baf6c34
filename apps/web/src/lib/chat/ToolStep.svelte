<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import type { Message, MessagePart } from './messages.ts';
  import { getChat } from './open-chat.svelte.ts';
  import Step from './Step.svelte';
  import ToolResult from './ToolResult.svelte';

  interface Props {
    call: MessagePart<'tool-call'>;
    message: Message;
    isStreaming: boolean;
  }

  let { call, message, isStreaming }: Props = $props();
  const chat = getChat();

  const result = $derived(
    message.parts
      .filter((part) => part.type === 'tool-result')
      .find(({ callId }) => callId === call.callId),
  );
  const resultKey = $derived(`${message.id} ${call.callId}`);
  // Until the answer starts, loading a result would compete with the next tool call for a worker.
  const isDeferred = $derived(isStreaming && message.parts.at(-1)?.type !== 'text');
  const label = $derived.by(() => {
    const { query, name, sql, attachmentId }: Record<string, unknown> = Object(call.input);
    const subject = query ?? name ?? sql ?? chat.file(attachmentId)?.name;
    if (result?.failed) {
      const isViewing = call.name === 'look_at_attachment' && typeof subject === 'string';
      return isViewing ? t.chat.viewerFailed(subject) : t.chat.toolFailed(call.name);
    }
    const describe = Object.entries(t.tools).find(([tool]) => tool === call.name)?.[1];
    if (describe && typeof subject === 'string') return describe(subject);
    return result ? t.tools.other(call.name) : t.chat.toolPending(call.name);
  });
</script>

<Step {label} isActive={isStreaming && !result}>
  <pre>{call.name} {JSON.stringify(call.input)}</pre>
  {#if result}<pre class={{ danger: result.failed }}>{result.output}</pre>{/if}
</Step>
{#if result && !result.failed}
  {#key resultKey}<ToolResult {call} messageId={message.id} {isDeferred} />{/key}
{/if}

<style>
  pre {
    max-height: 16rem;
    padding-block: 0.25rem;
    overflow-y: auto;
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
