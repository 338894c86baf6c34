<!-- The snippets that plugins' components receive as props. -->
<script lang="ts" module>
  import DownloadButton from '#lib/files/DownloadButton.svelte';
  import { t } from '#lib/language.svelte.ts';
  import CodeBlock from '#lib/markdown/CodeBlock.svelte';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import { getErrorMessage } from '#lib/ui/errors.ts';
  import LoadingIndicator from '#lib/ui/LoadingIndicator.svelte';

  export { code, downloadButton, failure, loading };
</script>

{#snippet loading()}<LoadingIndicator />{/snippet}

{#snippet failure(error?: unknown, retry?: () => void)}
  <div style:padding="1rem">
    <ErrorMessage error={error ? getErrorMessage(error) : t.panel.previewFailed} {retry} />
  </div>
{/snippet}

{#snippet code(text: string, language: string)}
  <CodeBlock code={text} {language} isEmbedded />
{/snippet}

{#snippet downloadButton(name: string, createBytes: () => Promise<Uint8Array<ArrayBuffer>>)}
  <DownloadButton {name} {createBytes} />
{/snippet}
