<script lang="ts">
  import type { ToolResultProps } from '@satchel/plugin/preview';
  import Comparison from '../Comparison.svelte';
  import type { comparePlugin } from '../src/index.ts';

  type Input = { attachmentId: string; otherAttachmentId: string; cursor?: unknown };

  let {
    input,
    address,
    ...props
  }: ToolResultProps<ReturnType<typeof comparePlugin>, Input> = $props();
  const { attachmentId, otherAttachmentId } = $derived(input);
</script>

<!-- The redline of the first call pages by itself, so later calls show none. -->
{#if !Number(input.cursor)}
  <div class="card">
    <Comparison {...props} input={{ chatId: address.chatId, attachmentId, otherAttachmentId }} />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    max-height: 24rem;
    overflow: hidden;
  }
</style>
