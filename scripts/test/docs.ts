import { readFileSync } from 'node:fs';

/** Returns the first code block of a docs page that contains `phrase`. */
export function findDocExample(page, phrase) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const blocks = Array.from(text.matchAll(/^```\w+\n([^]*?)^```/gm), ([, code]) => code);
  const example = blocks.find((code) => code.includes(phrase));
  if (!example) throw new Error(`docs/${page} has no example with "${phrase}".`);
  return example;
}
