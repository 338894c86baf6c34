import { cropBitmap, hasPlainBackground, rotateBitmap, type Bitmap } from './bitmap.ts';
import {
  containsWord,
  getMeanConfidence,
  isLegible,
  joinLineTexts,
  minConfidence,
} from './confidence.ts';
import { detectLanguage, isInOwnScript, listOtherScripts } from './detect-language.ts';
import type { OcrEngine } from './engine.ts';
import { findTextPatches, type TextPatch } from './text-patches.ts';

const maxPatchCount = 2;
/** The character count at which a high-confidence attempt ends the search. */
const conclusiveLength = 25;
/**
 * The minimum word count that indicates text lines, even if illegible. A texture yields only
 * fragments.
 */
const minProseWordCount = 10;

export interface Probe {
  /** The clockwise rotation that makes the page upright. */
  degrees: number;
  languageCode: string;
  /** The text recognized in the best patch, regardless of confidence. */
  text: string;
  /** False for a photo, and for a script that no model can recognize. */
  isReadable: boolean;
}

interface Attempt extends Omit<Probe, 'isReadable'> {
  score: number;
  isConclusive: boolean;
  hasLegibleWord: boolean;
}

/**
 * Detects the orientation and language of `bitmap` from small patches, which is much cheaper than
 * one failed full-page attempt.
 */
export async function probePage(bitmap: Bitmap, engine: OcrEngine): Promise<Probe> {
  const attempts: Attempt[] = [];
  let illegibleProseCount = 0;
  for (const patch of findTextPatches(bitmap, maxPatchCount)) {
    const patchAttempts = await Array.fromAsync(recognizePatch(bitmap, patch, engine));
    const last = patchAttempts.at(-1);
    if (last?.isConclusive) {
      const languageCode = detectLanguage(last.text, last.languageCode, engine.languageCodes);
      return { ...last, languageCode, isReadable: true };
    }
    attempts.push(...patchAttempts);
    if (patchAttempts.some(isProse) && !patchAttempts.some(isPartlyLegible)) illegibleProseCount++;
  }

  const best = attempts.reduce((a, b) => (b.score > a.score ? b : a));
  const isPhoto =
    !attempts.some(({ hasLegibleWord }) => hasLegibleWord) && !hasPlainBackground(bitmap);
  return { ...best, isReadable: !isPhoto && illegibleProseCount < maxPatchCount };
}

const isProse = ({ text }: Attempt) =>
  (text.match(/\p{L}{4,}/gu)?.length ?? 0) >= minProseWordCount;

const isPartlyLegible = ({ score }: Attempt) => score >= minConfidence.line;

/** Recognizes `region` with each script in the likely rotations, until an attempt is conclusive. */
async function* recognizePatch(page: Bitmap, { region, isSideways }: TextPatch, engine: OcrEngine) {
  const [primaryCode = 'eng'] = engine.languageCodes;
  const patch = await cropBitmap(page, region);
  const rotations = isSideways ? [90, 270, 0, 180] : [0, 180, 90, 270];

  for (const languageCode of [
    primaryCode,
    ...listOtherScripts(primaryCode, engine.languageCodes),
  ]) {
    const isPrimary = languageCode === primaryCode;
    let isAxisKnown = !isPrimary;
    let bestScore = 0;
    for (const [index, degrees] of rotations.entries()) {
      if (index >= 2 && isAxisKnown) break;
      const lines = await engine.recognize(
        await rotateBitmap(patch, degrees),
        languageCode,
        'patch',
      );
      const [confidence, text] = [getMeanConfidence(lines), joinLineTexts(lines)];
      if (!isPrimary && !isInOwnScript(text, languageCode)) continue;

      // Most pages are upright and in the primary language, so other attempts have a lower `prior`.
      const prior = (degrees ? 0.87 : 1) * (isPrimary ? 1 : 0.87);
      const attempt: Attempt = {
        degrees,
        languageCode,
        text,
        score: confidence * Math.min(1, text.length / 8) * prior,
        isConclusive: confidence >= minConfidence.page && text.length >= conclusiveLength,
        hasLegibleWord: containsWord(lines.filter(isLegible)),
      };
      yield attempt;
      if (attempt.isConclusive) return;
      isAxisKnown ||= isProse(attempt);
      bestScore = Math.max(bestScore, attempt.score);
    }
    // A short high-confidence result identifies the script, so no other model is loaded.
    if (bestScore >= minConfidence.page) return;
  }
}
