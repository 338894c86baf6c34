import { describePluginContract } from '@satchel/plugin/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../../packages/server/test/satchel.ts';
import { countTokens } from '../../../packages/server/src/text/tokens.ts';
import { createDocx, createParagraph, createRun } from '../../office/test/ooxml.ts';
import { createPdf, drawColumn } from '../../pdf/test/pdfs.ts';
import { mergeChanges } from './clean-changes.ts';
import { diffTokens } from './diff-tokens.ts';
import { comparePlugin } from './index.ts';

describePluginContract(comparePlugin());

const server = startSatchelForFile();
const listChanges = (output) =>
  output
    .split('\n')
    .slice(1)
    .join('\n')
    .match(/<(del|ins)>[^]*?<\/\1>/g);

async function uploadVersions(before, after) {
  const chat = await server.user.createChat();
  const attachmentIds = [await chat.upload(...before), await chat.upload(...after)];
  const [attachmentId, otherAttachmentId] = attachmentIds;
  const { request } = await chat.sendAndWait({ attachmentIds });
  async function callTool(cursor = undefined) {
    const input = { attachmentId, otherAttachmentId, cursor };
    const { reply } = await chat.sendAndWait('Compare.', { tool: 'compare_attachments', input });
    return reply.parts.find(({ output }) => output).output;
  }
  return { callTool, request, address: { chatId: chat.id, attachmentId, otherAttachmentId } };
}

test('format, reflow, hyphenation and page breaks are not differences', async () => {
  const paragraphs = [
    'The deposit is 2,400 euros. The tenant may sublet. The landlord repairs the roof.',
    'Either party may give notice of termination in writing, within 30 days.',
  ];
  const pages = [
    ['The deposit is 4,200 euros. The landlord', 'repairs the roof. Either party may'],
    ['give notice of termi-', 'nation in writing, within 30 days.'],
  ].map((lines, index) =>
    drawColumn(['Draft two', ...lines, `Page ${index + 1} of 2`], 72).join(''),
  );
  const { callTool, request } = await uploadVersions(
    [
      'v1.docx',
      createDocx(paragraphs.map((text) => createParagraph(createRun(text))).join('')).bytes,
    ],
    ['v2.pdf', createPdf(pages).bytes],
  );
  const output = await callTool();
  expect(listChanges(output)).toEqual([
    '<del>2,400</del>',
    '<ins>4,200</ins>',
    '<del>The tenant may sublet.</del>',
    '<ins>Draft two</ins>',
  ]);
  expect(output).toMatch(/→ \[Page 1\][^]*\[Page headers and footers\]/);
  expect(countTokens(JSON.stringify(request.tools))).toBeLessThan(1200);
});

test('long files are compared in pages, which the redline also returns', async () => {
  const createRows = (step) =>
    Array.from({ length: 6000 }, (_, row) => `Item ${row},${row % step ? 'paid' : 'open'}\n`);
  const { callTool, address } = await uploadVersions(
    ['a.csv', `item,state\n${createRows(Infinity).join('')}`],
    ['b.csv', `item,state\n${createRows(10).join('')}`],
  );
  const changes = [];
  let pageCount = 0;
  for (let cursor = '0'; cursor; pageCount++) {
    const output = await callTool(cursor);
    changes.push(...listChanges(output));
    cursor = /cursor (\d+)\.\]$/.exec(output)?.[1];
  }
  expect(pageCount).toBeGreaterThan(1);
  expect(changes.join('')).toBe('<del>paid</del><ins>open</ins>'.repeat(599));
  expect(await server.user.trpc.attachments.compare.redline.query(address)).toMatchObject({
    changeCount: 599,
    nextCursor: null,
  });
});

test('applying the changes to one sequence gives the other', async () => {
  const block = fc.tuple(fc.nat(5), fc.nat(900), fc.constantFrom(2, 50, 1e6));
  const sequence = fc
    .array(block, { maxLength: 6 })
    .map((blocks) =>
      blocks.flatMap(([seed, length, modulus]) =>
        Array.from({ length }, (_, index) => (seed * 997 + index * index) % modulus),
      ),
    );
  await fc.assert(
    fc.property(sequence, sequence, (before, after) => {
      const result = [...before];
      for (const change of mergeChanges(
        diffTokens(Uint32Array.from(before), Uint32Array.from(after)),
      ).reverse()) {
        const { start, end } = change.before;
        result.splice(start, end - start, ...after.slice(change.after.start, change.after.end));
      }
      expect(result).toEqual(after);
    }),
    { seed: 1, numRuns: 25 },
  );
});
