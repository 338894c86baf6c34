import * as fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { sanitizeMarkdown } from './sanitize-markdown.ts';

test('ordinary Markdown is unchanged', () => {
  const markdown =
    '# Title\n\n**Bold**, `code` and [a link](https://example.com).\n\n```js\nif (a < b) c![0];\n```';
  expect(sanitizeMarkdown(markdown)).toBe(markdown);
});

test('markup and control characters stay visible as text', () => {
  expect(marked.parseInline(sanitizeMarkdown('<b>\u001b[31m `<i>`'))).toBe(
    '&lt;b&gt;␛[31m <code>&#60;i&#62;</code>',
  );
});

test('no text runs a script, loads an image or swallows the next message', async () => {
  const fragments = fc.constantFrom(
    ...[
      '<script>',
      '<img src=x>',
      '<!--',
      '![a](https://a.test/b)',
      '![a]',
      '[a]: javascript:x',
      '[a](javascript:x)',
      '<javascript:x>',
    ],
    ...[
      '`',
      '``',
      '```',
      '````',
      '~~~',
      '\n',
      '\n\n',
      '\r',
      '    ',
      '> ',
      '- ',
      '\\',
      '|',
      '!',
      '[',
      ']',
      '(',
      ')',
      'a',
    ],
  );
  await fc.assert(
    fc.property(fc.array(fragments, { maxLength: 14 }), (parts) => {
      const html = marked.parse(`${sanitizeMarkdown(parts.join(''))}\n\n## Next`);
      expect(html).not.toMatch(/<script|<img|<!--|href="javascript/);
      expect(html).toMatch(/<h2>Next<\/h2>\n$/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
