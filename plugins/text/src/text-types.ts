import type { AcceptedType } from '@satchel/plugin';

const defineTextType = (mediaType: string, label: string, extensions: string): AcceptedType => ({
  mediaType,
  label,
  extensions: extensions.split(/\s+/),
  text: true,
});

export const delimitedTypes = [
  defineTextType('text/csv', 'CSV', 'csv'),
  defineTextType('text/tab-separated-values', 'TSV', 'tsv tab'),
].map((type) => ({ ...type, hasTables: true }));

export const jsonLinesType = {
  ...defineTextType('application/jsonl', 'JSON Lines', 'jsonl ndjson'),
  hasTables: true,
};

/** Text with any other extension is `text/plain` too; its list only feeds the file picker. */
export const textTypes = [
  defineTextType(
    'text/plain',
    'Text and code',
    `txt text log out diff patch srt vtt tex bib rst adoc org ics vcf
     toml ini cfg conf env properties lock gradle cmake mk dockerfile tf proto graphql sql
     js mjs cjs jsx ts mts cts tsx vue svelte astro css scss sass less
     py pyi rb php pl lua r jl go rs zig c h cc cpp cxx hpp cs fs java kt kts scala swift m mm
     dart ex exs erl hs ml clj lisp asm sh bash zsh fish ps1 bat cmd`,
  ),
  defineTextType('text/markdown', 'Markdown', 'md markdown mdx qmd rmd'),
  ...delimitedTypes,
  defineTextType('application/json', 'JSON', 'json jsonc json5 geojson har'),
  jsonLinesType,
  defineTextType('application/xml', 'XML', 'xml xsd xsl xslt rss atom gpx kml plist'),
  defineTextType('application/yaml', 'YAML', 'yaml yml'),
];
