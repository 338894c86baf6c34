import { fileURLToPath } from 'node:url';

export const pluginsUrl = import.meta.resolve('@satchel/plugins');
export const pagesDirectory = fileURLToPath(new URL('../build', import.meta.url));
