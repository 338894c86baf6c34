import { formatSpans } from '@satchel/plugin/document';
import type { RunFormat } from '../content/paragraph-builder.ts';
import { mapSymbols } from '../content/symbols.ts';

/** A run without a font of its own takes that of its cell. */
export type RichText = { text: string; font?: RunFormat }[];

export function formatRichText(runs: RichText, cellFont: RunFormat) {
  const spans = runs.map(({ text, font = cellFont }) => ({
    text: mapSymbols(text, font.font),
    format: font,
  }));
  const isPlain = spans.every(({ format }) => !format.isStruck && !format.script);
  // Most cells are plain, and a sheet can have millions.
  return isPlain ? spans.map(({ text }) => text).join('') : formatSpans(spans);
}
