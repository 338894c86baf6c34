import * as fc from 'fast-check';

/** Text that resembles Markdown or TeX, but must be shown character for character. */
export const literals = [
  '$HOME/$USER',
  '$a/$b and $PATH:$x',
  'US$5 or 5$',
  '$5 or 5$',
  '$5-$10',
  '2*3*4',
  '2**3**2',
  '3~4 or 6~7',
  '__init__',
  'a < b > c',
  '<b class="x">',
  '价格是$5或者6$',
];

// In these templates, each `@` becomes a unique word.
const inlineTemplates = [
  '@',
  '**@**',
  '*@*',
  '~~@~~',
  '`@ || @`',
  '$P(@|@)$',
  '@ | @',
  '@[^@]',
  '[@](https://example.com/@)',
  '<!-- @ -->',
  '<sub>@</sub>',
];
const blockTemplates = [
  '%',
  '## %',
  '> %\n> %',
  '- %\n  - %',
  '1. %\n2. %',
  '| @ | @ |\n|---|---|\n| % | % |\n| % |',
  '@ | @\n--|--\n% | % | %',
  '[^@]: %\n[^@]: @',
  '[@]: https://example.com/@ "@"',
  '```@ @\n%\n```',
];

const inline = fc.constantFrom(...inlineTemplates, ...literals);
const block = fc.tuple(
  fc.constantFrom(...blockTemplates),
  fc.array(inline, { minLength: 3, maxLength: 3 }),
);

/** A reply in Markdown, with the words and literals that its rendering must contain. */
export const replyArbitrary = fc.array(block, { minLength: 1, maxLength: 6 }).map((blocks) => {
  const contents = [];
  const fillBlock = ([template, inlines]) => {
    const remaining = [...inlines];
    return template.replaceAll('%', () => {
      const text = remaining.pop();
      if (literals.includes(text)) contents.push(text);
      return `@ ${text}`;
    });
  };
  const markdown = blocks
    .map(fillBlock)
    .join('\n\n')
    .replaceAll('@', () => contents[contents.push(`w${contents.length}x`) - 1]);
  return { markdown, contents };
});
