<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { t } from '#lib/language.svelte.ts';
  import { showToast } from '#lib/ui/notices.svelte.ts';

  const chat = getChat();
  const loadPanel = () =>
    import('./FilePanel.svelte').then(
      (loaded) => loaded.default,
      () => showToast(t.common.unreachable),
    );
</script>

{#if chat.panel}
  {#await loadPanel() then FilePanel}{#if FilePanel}<FilePanel />{/if}{/await}
{/if}
