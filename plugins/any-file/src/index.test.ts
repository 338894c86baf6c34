import { describePluginContract, processFile, sampleOf } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { anyFilePlugin } from './index.ts';

const song = { name: 'song.mp3', mediaType: 'audio/mpeg', bytes: Buffer.from('ID3\x04\0\0') };

describePluginContract(anyFilePlugin({ enabled: true }), [song]);

test('accepts nothing and adds nothing to the prompt while it is off', () => {
  const { accepts, instructions } = anyFilePlugin({ enabled: false });
  expect([accepts, instructions]).toEqual([[], undefined]);
});

test('lets only audio and video show in the browser', () => {
  const inline = anyFilePlugin({ enabled: true }).accepts.filter((type) => type.inline);
  expect(inline.map(({ mediaType }) => mediaType)).toEqual(['audio/*', 'video/*']);
});

test('says that a file is not read, also in a worker, where it is always off', async () => {
  const { summary, sections } = await processFile(anyFilePlugin({ enabled: false }), song);
  expect(summary.notes).toEqual([expect.stringContaining('cannot read its content')]);
  expect(sections).toEqual([]);
});

test('has one piece of advice for each type that it declines', () => {
  const types = anyFilePlugin({ enabled: false }).declines.flatMap(({ mediaTypes }) => mediaTypes);
  expect(types).toEqual([...new Set(types)]);
  expect(types).toEqual(
    expect.arrayContaining(['application/x-7z-compressed', 'audio/*', 'video/*']),
  );
});

test.each([
  ['dba52d00', 'Word 2'],
  ['ff575043', 'WordPerfect'],
])('names the format with the signature %s', (hex, name) => {
  const sample = sampleOf('a.doc', Buffer.from(hex, 'hex'));
  const matches = anyFilePlugin({ enabled: false }).declines.filter(({ sniff }) => sniff?.(sample));
  expect(matches).toMatchObject([{ advice: expect.stringContaining(name) }]);
});
