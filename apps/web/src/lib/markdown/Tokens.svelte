<!-- Markdown becomes elements directly. No HTML is ever parsed, so there is nothing to sanitise. -->
<script lang="ts">
  import DownloadButton from '#lib/files/DownloadButton.svelte';
  import type { Citation } from '@satchel/client';
  import { narrowTokens } from '@satchel/output/markdown';
  import { findCheckedCitation } from '@satchel/quotes/citations';
  import type { Token, Tokens } from 'marked';
  import CitationChip from './CitationChip.svelte';
  import CodeBlock from './CodeBlock.svelte';
  import Diagram from './Diagram.svelte';
  import Formula from './Formula.svelte';
  import Link from './Link.svelte';
  import { hasClosingFence, listItemNumbers } from './parse.ts';

  interface Props {
    tokens: Token[];
    citations?: Citation[];
    isExtracted?: boolean;
  }

  let { tokens, citations, isExtracted = false }: Props = $props();

  const decodeEntities = (text: string) =>
    text.replace(
      /&#?\w{1,32};/g,
      (entity) => new DOMParser().parseFromString(`<pre>${entity}`, 'text/html').body.textContent,
    );

  async function createCsv(table: Tokens.Table) {
    const { convertMarkdownTable, writeCsv } = await import('@satchel/output');
    return writeCsv(convertMarkdownTable(table));
  }
</script>

{#snippet row(cells: Tokens.TableCell[])}
  <tr>
    {#each cells as { header, align, tokens }, index (index)}
      <svelte:element this={header ? 'th' : 'td'} style:text-align={align}>
        {@render all(tokens)}
      </svelte:element>
    {/each}
  </tr>
{/snippet}

{#snippet all(tokens: Token[] | undefined)}
  {#each narrowTokens(tokens) as token, index (index)}
    {#if token.type === 'text'}
      {#if token.tokens}{@render all(token.tokens)}{:else}{decodeEntities(token.text)}{/if}
    {:else if token.type === 'paragraph'}
      <p dir="auto">{@render all(token.tokens)}</p>
    {:else if token.type === 'strong' || token.type === 'em' || token.type === 'del' || token.type === 'blockquote'}
      <svelte:element this={token.type}>{@render all(token.tokens)}</svelte:element>
    {:else if token.type === 'inlineTag'}
      <svelte:element this={token.tag} title={token.author}>
        {@render all(token.tokens)}
      </svelte:element>
    {:else if token.type === 'heading'}
      <svelte:element this={`h${Math.min(token.depth + 1, 6)}`} dir="auto">
        {@render all(token.tokens)}
      </svelte:element>
    {:else if token.type === 'list'}
      {const numbers = $derived(listItemNumbers(token, isExtracted))}
      <svelte:element
        this={token.ordered ? 'ol' : 'ul'}
        style:--digit-count={token.ordered
          ? String(numbers?.at(-1) ?? token.start).length
          : undefined}
        start={token.start === '' ? undefined : token.start}
        dir="auto"
      >
        {#each token.items as item, index (index)}<li value={numbers?.[index]}>
            {@render all(item.tokens)}
          </li>{/each}
      </svelte:element>
    {:else if token.type === 'table'}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
      <div class="wide" tabindex="0">
        <table class="table">
          <thead>{@render row(token.header)}</thead>
          <tbody>
            {#each token.rows as cells, index (index)}{@render row(cells)}{/each}
          </tbody>
        </table>
      </div>
      <div class="table-actions" data-unsearchable>
        <DownloadButton name="table.csv" createBytes={() => createCsv(token)} />
      </div>
    {:else if token.type === 'link' || token.type === 'image'}
      <Link {token}>{@render all(token.tokens)}</Link>
    {:else if token.type === 'citation'}
      <CitationChip link={token} citation={findCheckedCitation(citations, token)}>
        {@render all(token.tokens)}
      </CitationChip>
    {:else if token.type === 'code' && token.lang === 'mermaid' && hasClosingFence(token)}
      <Diagram source={token.text} />
    {:else if token.type === 'code'}
      <CodeBlock code={token.text} language={token.lang ?? ''} />
    {:else if token.type === 'codespan'}
      <code>{token.text}</code>
    {:else if token.type === 'math'}
      <Formula tex={token.tex} isDisplay={token.isDisplay} />
    {:else if token.type === 'checkbox'}
      <span class="box">{token.checked ? '☑' : '☐'}</span>
    {:else if token.type === 'hr'}
      <hr />
    {:else if token.type === 'br' || (token.type === 'html' && /^<br ?\/?>$/i.test(token.text))}
      <br />
    {:else if token.type === 'html' && token.block}
      <p class="verbatim">{token.text.trimEnd()}</p>
    {:else if token.type === 'html' || token.type === 'escape'}
      {token.text}
    {/if}
  {/each}
{/snippet}

{@render all(tokens)}
