import katex from 'katex';
import 'katex/dist/katex.min.css';

/** KaTeX's `trust` option is off by default, so a formula cannot contain a link or an image. */
export const typesetFormula = (tex: string, element: HTMLElement, displayMode: boolean) =>
  // In TeX, an unescaped `%` would hide the rest of its line.
  katex.render(
    tex.replace(/\\.|%/g, (match) => (match === '%' ? '\\%' : match)),
    element,
    {
      displayMode,
      throwOnError: false,
      errorColor: 'currentColor',
      strict: false,
      maxSize: 20,
    },
  );
