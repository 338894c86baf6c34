import type { IStylesOptions } from 'docx';

// Lengths are in twentieths of a point, and font sizes in half points.
export const indentStep = 480;
/** An A4 page, less the default margins. */
export const textWidth = 9026;

const monospace = { font: 'Consolas', size: 20 };

const createHeadingStyle = (outlineLevel: number, size: number) => ({
  run: { size, bold: true },
  paragraph: { outlineLevel, keepNext: true, spacing: { before: 280, after: 120 } },
});

export const styles: IStylesOptions = {
  default: {
    document: { run: { font: 'Calibri', size: 22 }, paragraph: { spacing: { after: 140 } } },
    heading1: createHeadingStyle(0, 36),
    heading2: createHeadingStyle(1, 30),
    heading3: createHeadingStyle(2, 26),
    heading4: createHeadingStyle(3, 24),
    heading5: createHeadingStyle(4, 22),
    heading6: createHeadingStyle(5, 22),
    listParagraph: { paragraph: { contextualSpacing: true } },
  },
  characterStyles: [{ id: 'InlineCode', name: 'Inline Code', run: monospace }],
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    { id: 'Code', name: 'Code', basedOn: 'Normal', run: monospace },
    { id: 'Quote', name: 'Quote', basedOn: 'Normal', run: { italics: true, color: '555555' } },
    {
      id: 'TableText',
      name: 'Table Text',
      basedOn: 'Normal',
      paragraph: { spacing: { before: 50, after: 50 } },
    },
  ],
};
