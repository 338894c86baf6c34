<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import CompletionList from '#lib/ui/CompletionList.svelte';
  import type { Command } from '@satchel/client/composer';

  interface Props {
    id: string;
    commands: Command[];
    selectedIndex: number;
    runCommand: (command: Command) => void;
  }

  let { id, commands, selectedIndex, runCommand }: Props = $props();
</script>

<CompletionList
  {id}
  label={t.composer.commands}
  items={commands}
  {selectedIndex}
  onpick={runCommand}
>
  {#snippet children({ name })}
    <span class="name">/{name}</span>
    <span class="soft one-line">{t.commands[name]}</span>
  {/snippet}
</CompletionList>

<style>
  .name {
    flex: 0 0 4.75rem;
    font-weight: 500;
  }
</style>
