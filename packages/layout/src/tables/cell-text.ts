const numberPattern =
  /^[~<>≤≥±(+−–-]*\p{Sc}? ?[(+−–-]?\.?\d[\d.,'’ ]*(?:[-–] \d[\d.,]*)?(?:[)%*†‡~ ]|\p{Sc}|[⁰¹²³⁴-⁹⁽⁾]|<sup>.*<\/sup>|bps|CR|DR|[xkKMB-]$)*$/u;

export const isNumber = (text: string) => numberPattern.test(text);

/**
 * Whether `text` is numeric data. Excludes years and scales such as "($000)", which are typical of
 * headers.
 */
export const isNumericData = (text: string) =>
  isNumber(text) && !/^(?:(?:19|20)\d\d(?![\d.,])|\(?\p{Sc}?['’]?000)/u.test(text);

/** Whether `text` is a number or a placeholder for a missing number. */
export const isNumberOrNil = (text: string) =>
  isNumber(text) || /^\p{Sc}? ?(?:[—–−†‡#-]+|n\/?[am]) ?%?$/iu.test(text);

export const isCurrencySymbol = (text: string) => /^(?:[A-Z]{0,2}\p{Sc})\(?$/u.test(text);

/**
 * Whether `text` is a closing parenthesis or percent sign, which financial statements put in a
 * separate column.
 */
export const isNumberSuffix = (text: string) => /^(?:\)|%|\)%|%\))$/.test(text);

export const isBullet = (text: string) => /^[•◦▪■□●○‣⁃·➢►✓☐☒\p{Co}]$/u.test(text);

export const isListMarker = (text: string) =>
  /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]+)[.)]|\[\w+\]|[a-z]+ \d[\w.]*[.:]|\d+(?:\.\d+)+\.?|[*†‡–—o-]+)$/i.test(
    text,
  );

/** Whether `text` is a dot leader, or a run of dashes that substitutes for a rule. */
export const isLeader = (text: string) => /^(?:[.…·]+|[-_=─]{4,})$/.test(text);

export const startsMidSentence = (text: string) => /^[\p{Ll}&]/u.test(text);

/** Removes leaders, and the spaces between a number and its symbols. */
export function cleanCellText(text: string) {
  if (!/[\s.…·_=─-]{2}|\n|^\p{Sc} |\( | [)%]/u.test(text)) return text;
  const cleaned = text
    .replace(/(?:[.…·] ?){4,}|(?<= )\.{2,}$|(?<!\S)[-_=─]{4,}(?!\S)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const compact = cleaned.replace(/(?<=^\p{Sc}|\() | (?=[)%])/gu, '');
  return isNumberOrNil(compact) ? compact : cleaned;
}
