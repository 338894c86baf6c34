import type { Language } from '../labels.ts';
import { en, type AccountLabels } from './en.ts';
import { ru } from './ru.ts';
import { zh } from './zh.ts';

/** The labels for sign-in methods, administration and usage. A chat page does not load them. */
export const accountLabels: Record<Language, AccountLabels> = { en, ru, zh };
