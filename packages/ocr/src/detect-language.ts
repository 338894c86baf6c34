import { francAll } from 'franc';
import { data as trigramsByScript } from 'franc/data.js';

/** The minimum character count at which trigram statistics identify a language. */
const minTextLength = 30;
/**
 * The current language is not replaced if it scores above this threshold. The best match scores 1.
 */
const maxReplacedScore = 0.97;

/** Tesseract and franc both name these languages by their ISO 639-3 codes. */
export const usesLatinScript = (code: string) => code in (trigramsByScript.Latin ?? {});

/**
 * Whether `text` is in the script of `code`. Non-Latin models also recognize Latin letters, which
 * are no evidence of their language.
 */
export const isInOwnScript = (text: string, code: string) =>
  usesLatinScript(code) || (text.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0) >= 3;

/**
 * Returns the `codes` whose script `current` cannot recognize. Detecting them requires a separate
 * OCR pass.
 */
export const listOtherScripts = (current: string, codes: string[]) =>
  codes.filter((code) => code !== current && !(usesLatinScript(code) && usesLatinScript(current)));

/**
 * Detects the language of `text`, which was recognized in the language `current`. A model for one
 * Latin language misrecognizes the accents of another, but its output still identifies the
 * language.
 */
export function detectLanguage(text: string, current: string, codes: string[]): string {
  if (!usesLatinScript(current)) return current;
  const letters = text.replace(/[^\p{L}]+/gu, ' ');
  const scores = new Map(
    francAll(letters, { only: codes.filter(usesLatinScript), minLength: minTextLength }),
  );
  const [best = current] = scores.keys();
  return (scores.get(current) ?? 1) > maxReplacedScore ? current : best;
}
