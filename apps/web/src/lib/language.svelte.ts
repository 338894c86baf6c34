import {
  chooseLanguage,
  english,
  loadLabels,
  replaceLabels,
  type LabelChanges,
  type Labels,
  type Language,
} from '@satchel/client/labels';

/** Label overrides by language, such as `{ en: { composer: { placeholder: 'Ask the library' } } }`. */
const labelOverrides: Partial<Record<Language, LabelChanges>> = {};

/** The labels of the current language. */
export const t: Labels = $state({ ...english });

export const language: { code: Language } = $state({ code: 'en' });

async function applyLanguage(code: Language) {
  Object.assign(t, replaceLabels(await loadLabels(code), labelOverrides[code] ?? {}));
  document.documentElement.lang = language.code = code;
}

export const restoreLanguage = () =>
  applyLanguage(chooseLanguage([localStorage.getItem('language') ?? '', ...navigator.languages]));

export function setLanguage(code: Language) {
  localStorage.setItem('language', code);
  return applyLanguage(code);
}

export const formatDate = (date: string) =>
  new Intl.DateTimeFormat(language.code, { dateStyle: 'medium' }).format(Date.parse(date));
