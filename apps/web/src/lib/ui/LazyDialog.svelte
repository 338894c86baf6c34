<!-- Imports a dialog when it opens, so that it adds nothing to the page's initial JavaScript. -->
<script lang="ts" generics="DialogProps extends { onclose: () => void }">
  import { t } from '#lib/language.svelte.ts';
  import { untrack, type Component } from 'svelte';
  import { showToast } from './notices.svelte.ts';

  interface Props {
    load: () => Promise<{ default: Component<DialogProps> }>;
    props: NoInfer<DialogProps>;
  }

  let { load, props }: Props = $props();
  const loading = untrack(() => load()).catch(() => {
    showToast(t.common.unreachable);
    props.onclose();
  });
</script>

{#await loading then module}{#if module}<module.default {...props} />{/if}{/await}
