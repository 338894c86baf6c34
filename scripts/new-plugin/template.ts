/** Renders the files of a new plugin, keyed by relative path. */
export function renderTemplate(name: string, id: string) {
  const manifest = {
    name: `@satchel/plugin-${name}`,
    version: '0.1.0',
    description: `Reads .${name} files.`,
    license: 'MIT',
    type: 'module',
    engines: { node: '>=26' },
    exports: { '.': './src/index.ts' },
    dependencies: { '@satchel/plugin': 'workspace:*', zod: 'catalog:' },
    devDependencies: { svelte: 'catalog:' },
  };

  return {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,

    'src/index.ts': `
import { attachmentProcedure, decodeText, definePlugin, defineTool, lineSections } from '@satchel/plugin';
import { z } from 'zod';

const facts = z.object({ words: z.number() });

export const ${id}Plugin = () =>
  definePlugin({
    accepts: [{ mediaType: 'text/x-${name}', label: '${name}', extensions: ['${name}'], text: true }],

    async *process(file) {
      const text = decodeText(file.bytes);
      yield { kind: 'summary', unit: 'section', metadata: { words: text.match(/\\S+/g)?.length ?? 0 } };
      yield* lineSections(text);
    },

    procedures: { facts: attachmentProcedure.query(({ ctx }) => facts.parse(ctx.attachment.metadata)) },

    tools: {
      ${name.replaceAll('-', '_')}_facts: defineTool({
        description: 'Counts the words of a .${name} file.',
        input: z.object({ attachmentId: z.string() }),
        run: async ({ attachmentId }, { files }) => ({ text: JSON.stringify((await files.get(attachmentId)).metadata) }),
      }),
    },
  });
`,

    'src/index.test.ts': `
import { describePluginContract, processFile } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { ${id}Plugin } from './index.ts';

const plugin = ${id}Plugin();
const sample = { name: 'sample.${name}', mediaType: 'text/x-${name}', bytes: Buffer.from('One line\\nand another') };

describePluginContract(plugin, [sample]);

test('reads a file', async () => {
  const { text } = await processFile(plugin, sample);
  expect(text).toBe('One line\\nand another');
});
`,

    'Preview.svelte': `
<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';
  import type { ${id}Plugin } from './src/index.ts';

  const { procedures, address, sections, failure }: PreviewProps<ReturnType<typeof ${id}Plugin>> = $props();
</script>

{#await procedures.facts.query(address) then facts}
  <p style:padding="1rem">{facts.words} words</p>
  {@render sections('plain')}
{:catch error}
  {@render failure(error)}
{/await}
`,
  };
}
