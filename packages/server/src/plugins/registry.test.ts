import { expect, test } from 'vitest';
import { createRegistry } from './registry.ts';

const createReaderPlugin = (...mediaTypes) => ({
  accepts: mediaTypes.map((mediaType) => ({ mediaType, label: mediaType, extensions: [] })),
  process() {},
});

test('two claims on one media type or tool stop the start, naming both plugins', () => {
  expect(() =>
    createRegistry({ one: createReaderPlugin('image/png'), two: createReaderPlugin('image/png') }),
  ).toThrow('"one" and "two" both claim the media type image/png');
  expect(() =>
    createRegistry({ one: { tools: { look: {} } }, two: { tools: { look: {} } } }),
  ).toThrow('"one" and "two" both claim the tool look');
});

test('an accepted type that no plugin knows stops the start', () => {
  expect(() => createRegistry({ image: createReaderPlugin('image/jpeg') }, ['image/jpg'])).toThrow(
    /"image\/jpg".*image\/jpeg/,
  );
  expect(() =>
    createRegistry({ image: createReaderPlugin('image/jpeg'), rest: createReaderPlugin('*/*') }, [
      'image/jpg',
    ]),
  ).toThrow('"image/jpg"');
});

test('the most exact claim wins, and a list may hold wildcards', () => {
  const registry = createRegistry(
    {
      any: createReaderPlugin('*/*', 'audio/*'),
      image: createReaderPlugin('image/png'),
      midi: createReaderPlugin('audio/midi'),
    },
    ['audio/*'],
  );

  expect(
    ['audio/midi', 'audio/mpeg', 'image/png', 'font/ttf'].map(
      (type) => registry.findType(type).pluginId,
    ),
  ).toEqual(['midi', 'any', 'image', 'any']);
  expect(['audio/mpeg', 'image/png'].map(registry.isListed)).toEqual([true, false]);
  expect(registry.accepted.map(({ mediaType }) => mediaType)).toEqual(['audio/*', 'audio/midi']);
});
