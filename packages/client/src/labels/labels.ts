import * as en from './en/index.ts';

/** All user-facing strings, grouped by feature. */
export type Labels = { [Group in keyof typeof en]: (typeof en)[Group] };

export const english: Labels = { ...en };

/** The native name of each language. */
export const languages = { en: 'English', ru: 'Русский', zh: '中文' };

export type Language = keyof typeof languages;

const loaders: Record<Language, () => Promise<Labels>> = {
  en: async () => english,
  ru: async () => ({ ...(await import('./ru/index.ts')) }),
  zh: async () => ({ ...(await import('./zh/index.ts')) }),
};

export const loadLabels = (language: Language) => loaders[language]();

/** The first supported language among tags such as `ru-RU` or `zh_CN.UTF-8`, or English. */
export const chooseLanguage = (tags: readonly string[]) =>
  tags
    .map((tag) => tag.toLowerCase().split(/[-_.]/)[0])
    .find((code): code is Language => Object.hasOwn(languages, code ?? '')) ?? 'en';

export type LabelChanges = { [Group in keyof Labels]?: Partial<Labels[Group]> };

/** Returns `labels` with `changes` merged in. */
export function replaceLabels(labels: Labels, changes: LabelChanges) {
  const groups = Object.keys(labels) as (keyof Labels)[];
  return Object.fromEntries(
    groups.map((group) => [group, { ...labels[group], ...changes[group] }]),
  ) as Labels;
}
