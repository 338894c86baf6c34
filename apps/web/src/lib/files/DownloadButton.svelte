<!-- Downloads a file that is created on demand. The button shows the file's format. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import { Download } from '#lib/ui/icons.ts';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import Spinner from '#lib/ui/Spinner.svelte';

  interface Props {
    name: string;
    createBytes: () => Promise<Uint8Array<ArrayBuffer>>;
  }

  let { name, createBytes }: Props = $props();
  const objectUrlLifetimeMs = 60_000;
  const format = $derived(name.slice(name.lastIndexOf('.') + 1).toUpperCase());
  const label = $derived(t.files.downloadAs(format));
  let isBusy = $state(false);

  async function downloadFile() {
    const blob = new Blob([await createBytes()], { type: 'application/octet-stream' });
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Some browsers read the URL only after the user has confirmed the download.
    setTimeout(() => URL.revokeObjectURL(href), objectUrlLifetimeMs);
  }

  async function onclick() {
    if (isBusy) return;
    isBusy = true;
    await runWithErrorToast(downloadFile);
    isBusy = false;
  }
</script>

<button
  type="button"
  class="icon-button"
  aria-label={label}
  aria-busy={isBusy}
  title={label}
  {onclick}
>
  {#if isBusy}<Spinner size={16} />{:else}<Download size={16} />{/if}{format}
</button>

<style>
  button {
    gap: 0.25rem;
    width: auto;
    padding-inline: 0.5rem;
    font-size: var(--text-xs);
    user-select: none;
  }
</style>
