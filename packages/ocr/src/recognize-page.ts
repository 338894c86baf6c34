import { analyzePage, type PageElement } from '@satchel/layout';
import type { Line } from 'tesseract.js';
import { cropBitmap, normalizePolarity, rotateBitmap, type Bitmap } from './bitmap.ts';
import {
  containsWord,
  countCharacters,
  getIllegibleRatio,
  getMeanConfidence,
  isLegible,
  joinLineTexts,
  minConfidence,
} from './confidence.ts';
import {
  detectLanguage,
  isInOwnScript,
  listOtherScripts,
  usesLatinScript,
} from './detect-language.ts';
import type { OcrEngine } from './engine.ts';
import { splitsTable } from './paragraph-order.ts';
import { probePage, type Probe } from './probe-page.ts';
import { toLayoutWords } from './words.ts';

/** A shorter text may be a fragment of a page that has another orientation. */
const minPredictedLength = 100;

export interface OcrResult {
  /** The elements recognized with confidence. Empty if the page is illegible. */
  elements: PageElement[];
  /** The fraction of the page's text that is not in `elements`. */
  illegibleRatio: number;
  /**
   * The recognized text regardless of confidence, for comparisons only. For an unreadable page, it
   * is a sample.
   */
  rawText: string;
}

/** Recognizes a page of about 300 dpi, in any orientation and any of the engine's languages. */
export type PageRecognizer = (bitmap: Bitmap) => Promise<OcrResult>;

type PageSetup = Pick<Probe, 'degrees' | 'languageCode'>;

/**
 * Creates a recognizer for the pages of one document. A page is first tried with the orientation
 * and language of the previous one, which saves its probe, until that prediction fails once.
 */
export function createPageRecognizer(engine: OcrEngine): PageRecognizer {
  let prediction: PageSetup | undefined;
  let hasMispredicted = false;

  async function tryPrediction(page: Bitmap) {
    const setup = prediction;
    if (!setup || hasMispredicted) return undefined;
    const attempt = await recognizeWithSetup(page, setup, engine);
    const isConfirmed = isConfident(attempt.lines);
    hasMispredicted ||= !isConfirmed || attempt.languageCode !== setup.languageCode;
    return isConfirmed ? attempt : undefined;
  }

  return async (source) => {
    const page = normalizePolarity(source);
    const predicted = await tryPrediction(page);
    if (predicted) return createResult(predicted.lines);

    const probe = await probePage(page, engine);
    if (!probe.isReadable) return { elements: [], illegibleRatio: 1, rawText: probe.text };
    const { lines, languageCode } = await recognizeWithSetup(page, probe, engine);
    // Other models read Latin text with high confidence too, so a misprediction would go unnoticed.
    const isPredictive = isConfident(lines) && usesLatinScript(languageCode);
    prediction = isPredictive ? { degrees: probe.degrees, languageCode } : undefined;
    return createResult(lines);
  };
}

const isConfident = (lines: Line[]) =>
  getMeanConfidence(lines) >= minConfidence.page &&
  countCharacters(lines) >= minPredictedLength &&
  getIllegibleRatio(lines) <= 0.1;

/** Recognizes `page`, and repeats that if its text reveals another language than that of `setup`. */
async function recognizeWithSetup(page: Bitmap, setup: PageSetup, engine: OcrEngine) {
  const { languageCode } = setup;
  const bitmap = await rotateBitmap(page, setup.degrees);
  const lines = await recognizeLines(bitmap, languageCode, engine);
  const revisedCode = await reviseLanguage(bitmap, lines, languageCode, engine);
  if (revisedCode === languageCode) return { lines, languageCode };
  const revised = await recognizeLines(bitmap, revisedCode, engine);
  return getMeanConfidence(revised) > getMeanConfidence(lines) - 2
    ? { lines: revised, languageCode: revisedCode }
    : { lines, languageCode };
}

function createResult(lines: Line[]): OcrResult {
  const rawText = joinLineTexts(lines);
  const legible = lines.filter(isLegible);
  const illegibleRatio = getIllegibleRatio(lines);
  // If most of a page is illegible, the remaining lines are false positives.
  if (
    !containsWord(legible) ||
    illegibleRatio > 0.5 ||
    getMeanConfidence(legible) < minConfidence.page
  )
    return { elements: [], illegibleRatio: 1, rawText };
  return { elements: analyzePage({ words: toLayoutWords(lines) }), illegibleRatio, rawText };
}

/**
 * Recognizes the lines of `bitmap`. Row segmentation is the fallback for tables, in which column
 * segmentation drops many short cells.
 */
async function recognizeLines(bitmap: Bitmap, languageCode: string, engine: OcrEngine) {
  const columns = await engine.recognize(bitmap, languageCode, 'columns');
  if (!splitsTable(columns) || getMeanConfidence(columns) < minConfidence.line) return columns;
  const rows = await engine.recognize(bitmap, languageCode, 'rows');
  const countLegibleCharacters = (lines: Line[]) => countCharacters(lines.filter(isLegible));
  return countLegibleCharacters(rows) >= 0.9 * countLegibleCharacters(columns) ? rows : columns;
}

/**
 * Detects the language from the legible `lines`, then the script from the longest illegible line.
 */
async function reviseLanguage(bitmap: Bitmap, lines: Line[], current: string, engine: OcrEngine) {
  const detected = detectLanguage(
    joinLineTexts(lines.filter(isLegible)),
    current,
    engine.languageCodes,
  );
  const getLineWidth = ({ bbox }: Line) => bbox.x1 - bbox.x0;
  const [longest] = lines
    .filter((line) => !isLegible(line))
    .sort((a, b) => getLineWidth(b) - getLineWidth(a));
  if (detected !== current || !longest || getIllegibleRatio(lines) <= 0.1) return detected;

  const sample = await cropLine(bitmap, longest);
  for (const code of listOtherScripts(current, engine.languageCodes)) {
    const sampleLines = await engine.recognize(sample, code, 'patch');
    const isConfident = getMeanConfidence(sampleLines) >= minConfidence.page;
    if (isConfident && isInOwnScript(joinLineTexts(sampleLines), code)) return code;
  }
  return current;
}

function cropLine(bitmap: Bitmap, { bbox }: Line) {
  const margin = 12;
  const clamp = (value: number, max: number) => Math.min(Math.max(value, 0), max);
  const left = clamp(bbox.x0 - margin, bitmap.width - 1);
  const top = clamp(bbox.y0 - margin, bitmap.height - 1);
  const width = clamp(bbox.x1 + margin, bitmap.width) - left;
  return cropBitmap(bitmap, {
    left,
    top,
    width,
    height: clamp(bbox.y1 + margin, bitmap.height) - top,
  });
}
