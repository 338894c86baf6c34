import { restoreLanguage } from '#lib/language.svelte.ts';

export const ssr = false;

export const load = () => restoreLanguage();
