const notesByMarkup: [RegExp, string][] = [
  [
    /<(ins|del)( author="|>)/,
    'It has tracked changes, which are marked as insertions and deletions.',
  ],
  [/\[Hidden text: /, 'It has hidden text, which is included and marked as hidden.'],
];

const placeholder = /\[([A-Z][a-z ]{2,30}) left out[:\]]/g;

/** Returns the notes that explain the markup and placeholders in `text`. */
export function describeMarkup(text: string) {
  const omittedKinds = new Set(Array.from(text.matchAll(placeholder), ([, kind]) => kind));
  return [
    ...notesByMarkup.filter(([pattern]) => pattern.test(text)).map(([, note]) => note),
    ...omittedKinds
      .values()
      .map((kind) => `Content marked [${kind} left out] could not be included.`),
  ];
}
