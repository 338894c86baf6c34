<script lang="ts">
  import type { Citation } from '@satchel/client';
  import { parseMarkdown } from '@satchel/output/markdown';
  import './markdown.css';
  import { createIncrementalParser } from './parse.ts';
  import { parseExtracted } from './parse-extracted.ts';
  import Tokens from './Tokens.svelte';

  interface Props {
    text: string;
    isGrowing?: boolean;
    isExtracted?: boolean;
    /** The checked citations of the reply that contains `text`. */
    citations?: Citation[];
  }

  const props: Props = $props();
  // The same text in a newly loaded message is not parsed again.
  const { text, isGrowing, isExtracted } = $derived(props);
  const parseIncrementally = createIncrementalParser();
  const tokens = $derived.by(() => {
    if (isExtracted) return parseExtracted(text);
    return isGrowing ? parseIncrementally(text) : parseMarkdown(text);
  });
</script>

<div class="markdown">
  <!-- The boundary contains a stack overflow from deeply nested Markdown. -->
  <svelte:boundary>
    <Tokens {tokens} {isExtracted} citations={props.citations} />
    {#snippet failed()}<p class="verbatim">{text}</p>{/snippet}
  </svelte:boundary>
</div>
