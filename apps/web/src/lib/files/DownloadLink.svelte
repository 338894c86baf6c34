<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import { Download } from '#lib/ui/icons.ts';
  import type { AttachmentView } from '@satchel/client';
  import { getAttachmentAddress } from './attachment.ts';

  let { file }: { file: AttachmentView } = $props();
  const label = $derived((file.originalSize ? t.files.downloadCopy : t.files.download)(file.name));
</script>

<a
  class="icon-button"
  href={client.downloadUrl(getAttachmentAddress(file))}
  rel="external"
  download
  aria-label={label}
  title={label}
>
  <Download size={16} />
</a>
