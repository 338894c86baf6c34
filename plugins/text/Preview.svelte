<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';

  let { attachment, sections }: PreviewProps = $props();
</script>

{@render sections(attachment.mediaType === 'text/markdown' ? 'markdown' : 'plain')}
