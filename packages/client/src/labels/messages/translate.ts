import { errorMessages } from './errors.ts';
import { fileNotes, sectionLabels } from './notes.ts';
import type { Catalog } from './catalog.ts';

const columns = { ru: 1, zh: 2 } as const;
const placeholderPatterns = { text: '.{1,300}?', number: String.raw`\d+(?:[,.]\d+)*` };

/** Converts a template to a pattern. */
const toPattern = (template: string) =>
  template
    .split(/(\{(?:#?\d|\?)\})/)
    .map((part, index) => {
      if (index % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      if (part === '{?}') return 's?';
      const pattern = placeholderPatterns[part.includes('#') ? 'number' : 'text'];
      return `(?<value${part.at(-2)}>${pattern})`;
    })
    .join('')
    // A full stop inside a value, as in "1.5", does not end the sentence.
    .replace(/\\\.$/, String.raw`\.(?!\S)`);

/**
 * Creates a function that translates the English sentences which the server stores or sends. They
 * are also written for models, so the English text is the key. Unknown text is unchanged.
 */
export function createTranslator(language: keyof typeof columns) {
  const createRules = (catalog: Catalog, wrapPattern: (pattern: string) => string) =>
    catalog.map((entry) => ({
      pattern: new RegExp(wrapPattern(toPattern(entry[0])), 'g'),
      replacement: entry[columns[language]].replace(/\{(\d)\}/g, '$<value$1>'),
    }));
  const rules = [
    ...createRules([...errorMessages, ...fileNotes], (pattern) => pattern),
    // An entry of a container is labelled "path › label".
    ...createRules(sectionLabels, (pattern) => `(?<=^|› )${pattern}$`),
  ];
  return {
    translate: (text: string) =>
      rules.reduce((result, rule) => result.replace(rule.pattern, rule.replacement), text),
    isKnown: (text: string) =>
      !rules.reduce((rest, { pattern }) => rest.replace(pattern, ''), text).trim(),
  };
}
