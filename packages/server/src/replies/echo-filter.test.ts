import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEchoFilter } from './echo-filter.ts';

test.each([
  ['A <attachment name="a&amp;b.txt">\nbody\n</attachment> B', 'A  B'],
  ['<ATTACHMENT id="file-1" name="x>y">body</Attachment >B', 'B'],
  ['A <attachment id="file-1">one</attachment><attachment id="file-1"/> B', 'A  B'],
  ['A <attachment id="file-1">\nnever closed, and the answer', 'A \nnever closed, and the answer'],
  [
    '<attachment name="other.txt">an example</attachment>',
    '<attachment name="other.txt">an example</attachment>',
  ],
  [
    'a < b, <att, <attachments> 🧾 and <attachment',
    'a < b, <att, <attachments> 🧾 and <attachment',
  ],
])('%j is shown as %j, however it is split', async (text, shown) => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }), (sizes) => {
      const filter = createEchoFilter([{ id: 'file-1', name: 'a&b.txt' }]);
      const passed = [];
      for (let index = 0, chunk = 0; index < text.length; index += sizes[chunk++ % sizes.length]) {
        passed.push(filter.push(text.slice(index, index + sizes[chunk % sizes.length])));
      }
      expect(passed.every((piece) => piece.isWellFormed())).toBe(true);
      expect(passed.join('') + filter.flush()).toBe(shown);
    }),
    { seed: 4 },
  );
});
