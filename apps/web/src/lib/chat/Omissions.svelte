<!-- What a reply's request lacked. It is collapsed if the previous reply's lacked the same. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { describeOmission } from '@satchel/client/labels';
  import type { Message } from './messages.ts';
  import { getChat } from './open-chat.svelte.ts';
  import Step from './Step.svelte';

  let { message }: { message: Message } = $props();
  const chat = getChat();
  const { id, omissions } = $derived(message);
  const names = $derived([...new Set(omissions.map(({ name }) => name))]);
  const isNew = $derived.by(() => {
    const previous = chat.messages[chat.messages.findIndex((other) => other.id === id) - 2];
    return JSON.stringify(previous?.omissions) !== JSON.stringify(omissions);
  });
</script>

<Step label={t.omitted.title(names)} isActive={false} open={isNew}>
  {#each omissions as omission, index (index)}
    <p class="small">{describeOmission(t, omission)}</p>
  {/each}
</Step>
