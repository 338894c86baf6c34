import { describeFailure } from './failures.ts';
import { parseProviderError } from './provider-error.ts';

/** The limit that a refused request exceeded, with its maximum if the provider stated it. */
export interface RefusedLimit {
  fact: 'tools' | 'vision' | 'reasoningEfforts' | 'maxImages' | 'contextTokens' | 'requestBytes';
  max?: number;
}

/**
 * Creates a pattern for errors that reject `feature` entirely, as opposed to one tool's schema or
 * one image.
 */
const createDenialPattern = (feature: string, ...others: string[]) =>
  new RegExp(
    [
      String.raw`(not|n't|no endpoints found that) support (the )?\W?(${feature})\b(?! (format|type|size))`,
      String.raw`\b(${feature})\W? (is |are )?(not (currently )?(supported|enabled)|unsupported|only supported by)`,
      ...others,
    ].join('|'),
    'i',
  );

const toolsPattern = createDenialPattern(
  'tools|tool[ _](use|call(s|ing)|choice)|function[ _]call(s|ing)',
  '--enable-auto-tool-choice|--tool-call-parser|requires --jinja',
  String.raw`(unrecognized|unknown|unsupported) [a-z ]*(argument|parameter|field)[a-z ]*\W+tools\b`,
  String.raw`body\.tools: extra inputs`,
);
const visionPattern = createDenialPattern(
  'images?( inputs?)?|image_url|vision|multi-?modal( inputs?)?',
  'not a (multi-?modal|vision) model|at most 0 image|missing data required for image',
  'unknown variant .image_url|content must be a string',
);
const effortPattern =
  /reasoning[_. ]?effort|\beffort\b|think(ing)? (value|level)|support thinking/i;
const imageCountPattern =
  /too many images|number of images|at most \d+ image|only supports one image/i;

const maxImagesPattern = /(?:up to|at most|maximum)\D{0,40}(\d+)/i;
const maxTokensPatterns = [
  /(\d+) maximum/i,
  /input length should be \[\d+, *(\d+)/i,
  /(?:context (?:length|size|window)|(?:prompt|input|model) length(?= is| of)|tokens allowed|limit)(?: is| of)?(?: only)?\W{1,3}(\d+)/i,
  /n_ctx\W{1,3}(\d+)/i,
];

/** Returns undefined if `error` is not a refusal that a smaller request would avoid. */
export function parseRefusedLimit(error: unknown): RefusedLimit | undefined {
  const { kind } = describeFailure(error);
  if (kind === 'temporary') return undefined;
  const { status, message: rawMessage } = parseProviderError(error);
  const message = rawMessage.slice(0, 2000).replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const findNumber = (...patterns: RegExp[]) =>
    patterns.map((pattern) => Number(pattern.exec(message)?.[1])).find((value) => value > 0);

  if (kind === 'context_overflow')
    return { fact: 'contextTokens', max: findNumber(...maxTokensPatterns) };
  if (effortPattern.test(message)) return { fact: 'reasoningEfforts' };
  if (toolsPattern.test(message)) return { fact: 'tools' };
  if (imageCountPattern.test(message) && !/at most 0 /i.test(message))
    return {
      fact: 'maxImages',
      max: /one image/.test(message) ? 1 : findNumber(maxImagesPattern),
    };
  if (status === 413) return { fact: 'requestBytes' };
  return visionPattern.test(message) ? { fact: 'vision' } : undefined;
}
