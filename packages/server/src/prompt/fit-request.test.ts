import * as plugins from '@satchel/plugins';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countPartTokens } from '../chats/message-content.ts';
import { defaultAttachmentLimits as limits } from '../runtime/limits.ts';
import { createRegistry } from '../plugins/registry.ts';
import { selectEntriesToSummarize } from '../replies/compact.ts';
import { countTokens } from '../text/tokens.ts';
import { getBase64Size, allocateFairShares, estimateImageTokens } from './budgets.ts';
import { fitRequest, isOverLimit } from './fit-request.ts';
import { buildPromptSettings } from './settings.ts';

const registry = createRegistry(plugins);
const page = 'The tide came in at noon. '.repeat(150);
const pageTokens = countTokens(page) + 8;

const models = fc.record({
  id: fc.constant('mock/model'),
  vision: fc.boolean(),
  tools: fc.boolean(),
  hasViewer: fc.boolean(),
  contextTokens: fc.constantFrom(8000, 32_000, 128_000, 1_000_000),
  maxOutputTokens: fc.constant(8000),
  maxImages: fc.constantFrom(1, 4, 20, 100),
});

const images = fc.record({
  width: fc.integer({ min: 1, max: 2000 }),
  height: fc.constant(1500),
  size: fc.constantFrom(900, 400_000, 3_375_000),
});
const files = fc.record({
  whole: fc.boolean(),
  sections: fc.oneof(
    fc.array(images, { minLength: 1, maxLength: 2 }),
    fc.array(fc.oneof({ weight: 9, arbitrary: fc.constant(null) }, images), {
      minLength: 1,
      maxLength: 60,
      size: 'max',
    }),
  ),
});

const createText = (text) => ({ type: 'text', text });
const createToolCall = (callId) => ({
  type: 'tool-call',
  callId,
  name: 'search_attachments',
  input: { query: 'tide' },
});
const createToolResult = (callId) => ({
  type: 'tool-result',
  callId,
  name: 'search_attachments',
  output: 'Found.',
});
const exchanges = fc.record({
  text: fc.constantFrom('', ' ', 'Why?', page),
  files: fc.array(files, { maxLength: 10 }),
  status: fc.constantFrom('done', 'stopped', 'failed'),
  model: fc.constantFrom('mock/model', 'other/model'),
  parts: fc.constantFrom(
    [],
    [createText('\n')],
    [createText('So.')],
    [{ type: 'reasoning', text: 'Hm.' }],
    [createToolCall('a')],
    [createText(' '), createToolCall('a'), createToolCall('b'), createToolResult('a')],
    [createToolCall('a'), createToolResult('a'), createText(page)],
  ),
});

function addFile(known, { whole, sections }) {
  const id = `file-${known.size}-`;
  let tokens = 0;
  const rows = sections.map((image, index) => {
    const row = {
      number: index + 1,
      label: `Page ${index + 1}`,
      text: image ? '' : page,
      headingPath: [`Chapter ${index >> 2}`],
      note: null,
      image,
      tokens: image ? 8 : pageTokens,
    };
    tokens += row.tokens;
    return row;
  });
  const info = {
    id,
    name: `${id}name`,
    mediaType: 'some/type',
    size: 1,
    unit: sections.every(Boolean) ? 'picture' : 'page',
  };
  known.set(id, { info, extractionId: id, notes: [], sections: rows });
  return {
    type: 'attachment',
    ...info,
    extractionId: id,
    whole,
    read: { sections: rows.length, of: rows.length, tokens, state: 'done' },
  };
}

test('every request is within limits, has no blank part, names every file and keeps its prefix', async () => {
  await fc.assert(
    fc.property(models, fc.array(exchanges, { minLength: 1, maxLength: 6 }), (model, chat) => {
      const settings = buildPromptSettings({ registry, limits }, model, '');
      const conversation = { messages: [], files: new Map() };
      const addMessage = (message) =>
        conversation.messages.push({
          id: `m${conversation.messages.length}`,
          day: '2030-01-01',
          tokens: countPartTokens(message.parts),
          ...message,
        });
      let previous = [];

      for (const { text, files, ...reply } of chat) {
        addMessage({
          role: 'user',
          status: 'done',
          parts: [...files.map((file) => addFile(conversation.files, file)), createText(text)],
        });
        let request = fitRequest(settings, conversation);
        const isPrefixKept = !request.evicted.length && !isOverLimit(settings, request);
        for (
          let older;
          isOverLimit(settings, request) &&
          (older = selectEntriesToSummarize(settings, request.entries).at(-1));
          request = fitRequest(settings, conversation)
        ) {
          older.message.summary = { text: 'A summary.', forWindow: model.contextTokens };
        }

        const { turns } = request;
        const pieces = turns.flatMap(({ content }) => content);
        const shown = pieces.filter(({ type }) => type === 'picture');
        const words = pieces.map((piece) => piece.text ?? piece.output?.value ?? '').join('\n');
        const tokens = shown.reduce(
          (sum, { stored }) => sum + estimateImageTokens(settings, stored),
          countTokens(settings.instructions + words),
        );
        const bytes = shown.reduce(
          (sum, { stored, maxBytes }) => sum + getBase64Size(Math.min(stored.size, maxBytes)),
          words.length,
        );
        expect(tokens).toBeLessThan(model.contextTokens * 0.9);
        expect(bytes).toBeLessThan(limits.maxRequestBytes);
        expect(shown.length).toBeLessThanOrEqual(model.vision ? model.maxImages : 0);

        expect(pieces.filter((piece) => piece.type === 'text' && !piece.text.trim())).toEqual([]);
        expect(turns.map(({ role, content }) => (content.length ? role[0] : '!')).join('')).toMatch(
          model.tools ? /^u((at)*au)*$/ : /^u(au)*$/,
        );
        const getCallIds = (type) =>
          pieces.filter((piece) => piece.type === type).map(({ toolCallId }) => toolCallId);
        expect(getCallIds('tool-result')).toEqual(getCallIds('tool-call'));
        expect([...conversation.files.keys()].filter((id) => !words.includes(`${id}name`))).toEqual(
          [],
        );
        if (isPrefixKept)
          expect(JSON.stringify(turns.slice(0, previous.length)) === JSON.stringify(previous)).toBe(
            true,
          );

        previous = turns;
        addMessage({ role: 'assistant', ...reply });
      }
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a budget goes first to those who want little, and equally to the rest', () => {
  expect(allocateFairShares([900, 10, 500, 200], 610)).toEqual([200, 10, 200, 200]);
  expect(allocateFairShares([5, 7], 100)).toEqual([5, 7]);
  expect(allocateFairShares([5], -1)).toEqual([0]);
});
