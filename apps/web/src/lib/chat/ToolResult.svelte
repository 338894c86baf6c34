<!-- The result of a tool call, if the tool's plugin has a component for it. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { findToolResult } from '#lib/plugins/components.ts';
  import { code, downloadButton, failure, loading } from '#lib/plugins/snippets.svelte';
  import { onNearViewport } from '#lib/ui/near-viewport.ts';
  import { untrack } from 'svelte';
  import type { MessagePart } from './messages.ts';
  import { getChat } from './open-chat.svelte.ts';

  interface Props {
    call: MessagePart<'tool-call'>;
    messageId: string;
    /** Postpones loading. A result that is already shown stays. */
    isDeferred: boolean;
  }

  const props: Props = $props();
  const chat = getChat();
  // A finished call is immutable. Untracked, so that reloading the chat does not repeat requests.
  const { name, input, address } = untrack(() => ({
    ...props.call,
    address: { chatId: chat.id ?? '', messageId: props.messageId },
  }));
  const component = findToolResult(name);
  let isNearViewport = $state(false);
</script>

{#if component && isNearViewport}
  {#await component.load()}
    {@render loading()}
  {:then Result}
    <svelte:boundary>
      <Result
        {input}
        {address}
        procedures={component.procedures}
        labels={t.preview}
        translate={t.errors.translate}
        showFile={chat.showFile}
        {code}
        {downloadButton}
        {failure}
        {loading}
      />
      {#snippet failed(error)}{@render failure(error)}{/snippet}
    </svelte:boundary>
  {:catch error}
    {@render failure(error)}
  {/await}
{:else if component && !props.isDeferred}
  <div {@attach onNearViewport(() => (isNearViewport = true))}></div>
{/if}
