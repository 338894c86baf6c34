import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import type { AttachmentInfo } from '../chat-files.ts';
import type { Plugin } from '../plugin.ts';
import type { ModelTraits, PromptPart } from '../prompt.ts';
import type { InputFile } from '../reading.ts';
import { Refusal } from '../refusal.ts';
import { processFile } from './process-file.ts';

/**
 * Declares the contract tests for `plugin`. `samples` are small files that it extracts without a
 * refusal; a plugin with no `process` needs none.
 */
export function describePluginContract(plugin: Plugin, samples: readonly InputFile[] = []) {
  describe('the plugin contract', () => {
    test('declares its types in the form that the host matches', () => {
      const types = plugin.accepts ?? [];
      expect(new Set(types.map(({ mediaType }) => mediaType)).size).toBe(types.length);
      for (const { mediaType, extensions } of types) {
        expect(mediaType).toMatch(/^[^\s/]+\/[^\s/]+$/);
        for (const extension of extensions) expect(extension).toMatch(/^[^.A-Z\s]+$/);
      }
      if (types.length) expect(samples, 'samples of the types that it accepts').not.toEqual([]);
    });

    for (const sample of samples) describe(sample.name, () => testExtraction(plugin, sample));
    if (plugin.render) test('renders purely', () => expectPureRender(plugin));
  });
}

function testExtraction(plugin: Plugin, file: InputFile) {
  let first: ReturnType<typeof processFile> | undefined;
  const getFirstExtraction = () => (first ??= processFile(plugin, file));

  test('gives the same output twice', async () => {
    const extraction = await getFirstExtraction();
    assert.deepEqual(await processFile(plugin, file), extraction);
  });

  test('gives labelled sections in order, as many as it announced', async () => {
    const { summary, sections } = await getFirstExtraction();
    expect(sections.map(({ number }) => number)).toEqual(sections.map((_, index) => index + 1));
    expect(sections.map(({ label }) => label.trim())).not.toContain('');
    expect(sections).toHaveLength(summary.sectionCount ?? sections.length);
  });

  test('resumes with the sections that it would have given', async () => {
    const { sections } = await getFirstExtraction();
    const from = Math.floor(sections.length / 2) + 1;
    const picturesBefore = sections.slice(0, from - 1).filter(({ picture }) => picture).length;
    const resumed = await processFile(plugin, file, { from, picturesBefore });
    assert.deepEqual(
      resumed.sections.filter(({ number }) => number >= from),
      sections.slice(from - 1),
    );
  });

  test.each([
    ['no bytes', 0],
    ['the first bytes', Math.min(12, file.bytes.length)],
    ['half of the file', Math.floor(file.bytes.length / 2)],
    ['all but the last byte', file.bytes.length - 1],
  ])('reads or refuses %s, and fails in no other way', async (_, length) => {
    try {
      await processFile(plugin, { ...file, bytes: file.bytes.subarray(0, length) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toBe('');
    }
  });
}

const booleans = [false, true];
const models: ModelTraits[] = booleans.flatMap((vision) =>
  booleans.flatMap((tools) => booleans.map((hasViewer) => ({ vision, tools, hasViewer }))),
);

const parts: PromptPart[] = [
  { type: 'note', text: 'Page 1' },
  { type: 'content', text: 'Minutes of the meeting' },
  { type: 'picture', section: 1 },
  { type: 'cut', text: 'The rest is not shown.', next: 2 },
];

function expectPureRender(plugin: Plugin) {
  for (const unit of ['page', 'slide', 'picture', 'section'] as const) {
    const attachment: AttachmentInfo = {
      id: 'attachment-1',
      name: 'minutes',
      mediaType: plugin.accepts?.[0]?.mediaType ?? 'application/octet-stream',
      size: 1000,
      authorId: 'person-1',
      unit,
      viewable: unit !== 'section',
      hasTables: false,
    };
    for (const model of models.filter((traits) => plugin.when?.(traits) ?? true)) {
      const renderArguments = structuredClone([parts, attachment, model] as const);
      const rendered = structuredClone(plugin.render?.(...renderArguments));
      expect(renderArguments, 'the arguments of `render`').toEqual([parts, attachment, model]);
      expect(plugin.render?.(...renderArguments)).toEqual(rendered);
    }
  }
}
