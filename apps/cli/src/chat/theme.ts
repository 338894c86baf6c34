import type { EditorTheme, MarkdownTheme, SelectListTheme } from '@earendil-works/pi-tui';
import { styleText } from 'node:util';

const createStyle = (format: Parameters<typeof styleText>[0]) => (text: string) =>
  styleText(format, text);

export const accent = createStyle('cyan');
export const bold = createStyle('bold');
export const dim = createStyle('dim');
export const warning = createStyle('yellow');
export const danger = createStyle('red');

export const listTheme: SelectListTheme = {
  selectedPrefix: accent,
  selectedText: accent,
  description: dim,
  scrollInfo: dim,
  noMatch: dim,
};

export const editorTheme: EditorTheme = { borderColor: dim, selectList: listTheme };

export const markdownTheme: MarkdownTheme = {
  heading: bold,
  link: accent,
  linkUrl: dim,
  code: accent,
  codeBlock: (text) => text,
  codeBlockBorder: dim,
  quote: dim,
  quoteBorder: dim,
  hr: dim,
  listBullet: dim,
  bold,
  italic: createStyle('italic'),
  strikethrough: createStyle('strikethrough'),
  underline: createStyle('underline'),
  // Disables terminal hyperlinks, so that a link's URL is always visible.
  resolveLink: () => undefined,
};
