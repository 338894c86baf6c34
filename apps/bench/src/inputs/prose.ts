/** The length of text that fills one section. */
export const pageLength = 3700;

const common =
  `the of and to in a is that for it as was with be by on not this are or from at which but have an they were \
their has would when if will more about up out them than some into only other time new year work system report value order \
number service process result change market policy figure section between during however because important following`.split(
    ' ',
  );

const syllables = 'ab con de er for gra in ter la men nor op pre qui ro sta tion ul ven wor'.split(
  ' ',
);

/** Returns a deterministic generator of numbers in [0, 1). */
export function createRandomGenerator(seed: number) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Yields paragraphs indefinitely. Rare words keep tokenizer caches from skewing the results. */
export function* generateParagraphs(seed: number): Generator<string, never> {
  const random = createRandomGenerator(seed);
  const pickWord = (from: string[]) => from[Math.floor(random() ** 2 * from.length)] ?? '';
  const generateRareWord = () =>
    Array.from({ length: 2 + Math.floor(random() * 3) }, () => pickWord(syllables)).join('');
  const generateWord = () => (random() < 0.85 ? pickWord(common) : generateRareWord());
  const generateSentence = () =>
    `The ${Array.from({ length: 8 + Math.floor(random() * 14) }, generateWord).join(' ')}.`;
  for (;;) yield Array.from({ length: 5 }, generateSentence).join(' ');
}

export function generateProse(length: number, seed = 1) {
  const chunks: string[] = [];
  for (let size = 0, source = generateParagraphs(seed); size < length;) {
    const { value } = source.next();
    chunks.push(value);
    size += value.length + 1;
  }
  return chunks.join('\n');
}
