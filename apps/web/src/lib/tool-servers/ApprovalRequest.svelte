<!-- Shows the whole input of a call to another program's tool, and sends the user's decision. -->
<script lang="ts">
  import type { MessagePart } from '#lib/chat/messages.ts';
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import { announce, runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { formatToolInput } from '@satchel/client/labels';
  import { onMount } from 'svelte';

  let { request }: { request: NonNullable<MessagePart<'approval'>['request']> } = $props();
  const chat = getChat();
  const question = $derived(t.toolServers.request(request.tool, request.server));
  onMount(() => announce(question));

  const sendDecision = (decision: 'once' | 'always' | 'deny') =>
    runWithErrorToast(() =>
      client.toolServers.answerApproval.mutate({
        chatId: chat.id ?? '',
        approvalId: request.id,
        decision,
      }),
    );
</script>

<div class="card stack" role="group" aria-label={question}>
  <p>{question}</p>
  <pre>{formatToolInput(request.input)}</pre>
  <div class="row">
    {#each ['once', 'always', 'deny'] as const as decision (decision)}
      <button
        class={['button small', { primary: decision === 'once' }]}
        onclick={({ detail: clickCount }) => clickCount <= 1 && sendDecision(decision)}
      >
        {t.toolServers[decision]}
      </button>
    {/each}
  </div>
</div>

<style>
  .card {
    gap: 0.625rem;
    padding: 0.875rem;
    font-size: var(--text-md);
    overflow-wrap: anywhere;
  }

  pre {
    font-size: var(--text-xs);
    white-space: pre-wrap;
  }

  .row {
    flex-wrap: wrap;
  }
</style>
