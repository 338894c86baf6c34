import { language } from '#lib/language.svelte.ts';
import { accountLabels } from '@satchel/client/labels/accounts';

export const getAccountLabels = () => accountLabels[language.code];

export const formatNumber = (value: number) => value.toLocaleString(language.code);

export const formatDateTime = (date: string) =>
  new Date(date).toLocaleString(language.code, { dateStyle: 'medium', timeStyle: 'short' });
