<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import IconButton from './IconButton.svelte';
  import { Check, Copy } from './icons.ts';
  import { announce, runWithErrorToast } from './notices.svelte.ts';

  let { text }: { text: string } = $props();
  let isCopied = $state(false);

  /** The fallback for insecure contexts, which lack the Clipboard API. */
  function copyWithExecCommand() {
    const setClipboardText = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', setClipboardText, { once: true });
    document.execCommand('copy');
  }

  async function copyText() {
    if (isSecureContext) await navigator.clipboard.writeText(text);
    else copyWithExecCommand();
    announce(t.common.copied);
    isCopied = true;
    setTimeout(() => (isCopied = false), 1500);
  }
</script>

<IconButton
  icon={isCopied ? Check : Copy}
  label={t.common.copy}
  onclick={() => runWithErrorToast(copyText)}
/>
