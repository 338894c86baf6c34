<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { getAbortSignal } from 'svelte';
  import { openDocument } from './preview/open-document.ts';
  import Viewer from './preview/Viewer.svelte';
  import type { pdfPlugin } from './src/index.ts';

  type Props = PreviewProps<ReturnType<typeof pdfPlugin>>;

  let {
    address,
    target,
    procedures,
    downloadUrl,
    labels,
    sections,
    loadAllSections,
    failure,
  }: Props = $props();
  const loading = $derived(
    Promise.all([openDocument(downloadUrl, getAbortSignal()), procedures.outline.query(address)]),
  );
</script>

{#await loading then [{ pdf, aspectRatio }, outline]}
  <Viewer
    {pdf}
    {aspectRatio}
    {outline}
    {target}
    {labels}
    {loadAllSections}
    {failure}
    loadScannedWords={(page) => procedures.scannedWords.query({ ...address, page })}
  />
{:catch}
  <!-- The server's extractor parses some files that pdf.js cannot. -->
  {@render sections('plain')}
{/await}
