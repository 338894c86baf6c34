import { MediaQuery } from 'svelte/reactivity';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const root = document.documentElement;
/** `static/theme.js` has applied the stored theme before the first paint. */
let name = $state(root.dataset.theme ?? 'system');

export const theme = {
  get name() {
    return name;
  },
  get isDark() {
    return name === 'system' ? prefersDark.current : name === 'dark';
  },
};

export function restoreTheme() {
  root.dataset.theme = name = localStorage.getItem('theme') ?? 'system';
}

export function setTheme(chosenName: string) {
  localStorage.setItem('theme', chosenName);
  restoreTheme();
}
