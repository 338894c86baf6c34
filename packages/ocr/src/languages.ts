import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

const bundledCodes = ['eng', 'deu', 'fra', 'spa', 'chi_sim'];

/** The variables from which the registry builds `OcrOptions`. Workers need them too. */
export const ocrEnvironment = ['SATCHEL_OCR_LANGUAGES', 'SATCHEL_OCR_DATA'];

export interface OcrOptions {
  /**
   * Tesseract's codes of the languages that a page may be in, the most likely first. The default
   * is `eng`, `deu`, `fra`, `spa` and `chi_sim`. An empty list turns OCR off.
   */
  ocrLanguages?: string[];
  /** A directory of `<code>.traineddata` files. The default languages need none. */
  ocrDataDir?: string;
}

export interface OcrLanguages {
  codes: string[];
  /** Traineddata in this directory takes precedence over the bundled data. */
  dataDirectory: string | undefined;
}

/**
 * Returns the directory of the smaller bundled model for `code`, which lacks only the legacy
 * engine.
 */
export function findBundledData(code: string) {
  if (!bundledCodes.includes(code)) return undefined;
  const entryPath = createRequire(import.meta.url).resolve(`@tesseract.js-data/${code}`);
  return join(dirname(entryPath), '4.0.0_best_int');
}

/**
 * Throws if a language has no traineddata, so that the server fails at startup rather than during
 * OCR.
 */
export function resolveLanguages({
  ocrLanguages = bundledCodes,
  ocrDataDir,
}: OcrOptions): OcrLanguages {
  const dataDirectory = ocrDataDir ? resolve(ocrDataDir) : undefined;
  for (const code of ocrLanguages) {
    const fileName = `${code}.traineddata`;
    if (bundledCodes.includes(code)) continue;
    if (dataDirectory && existsSync(join(dataDirectory, fileName))) continue;
    const advice = dataDirectory
      ? `Put ${fileName} in ${dataDirectory}`
      : `Set SATCHEL_OCR_DATA to a directory that contains ${fileName}`;
    throw new Error(
      `There is no OCR data for "${code}". ${advice}, or remove the language from SATCHEL_OCR_LANGUAGES.`,
    );
  }
  return { codes: ocrLanguages, dataDirectory };
}
