<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';

  let { attachment, sections }: PreviewProps = $props();
</script>

<!-- An HTML page may be stored as source code, which Markdown rendering would corrupt. -->
{@render sections(attachment.mediaType === 'text/html' ? 'plain' : 'markdown')}
