import { getArea, joinRotatedWords, rotateBox, type Box, type PageContent } from '@satchel/layout';
import { insertCheckBoxes } from '../marks/check-boxes.ts';
import { findFigures, hasDiagram } from '../marks/figures.ts';
import { joinStackedFractions } from '../marks/fractions.ts';
import { markLinks, markStruckText } from '../marks/inline-marks.ts';
import { readAnnotations } from '../pdfium/annotations.ts';
import type { Page } from '../pdfium/document.ts';
import { readGraphics, type Graphics } from '../pdfium/graphics.ts';
import { openTextPage, type PdfWord } from '../pdfium/words.ts';

export interface PdfPageContent {
  content: PageContent;
  graphics: Graphics;
  hasDrawing: boolean;
  /** Comments, and links that cover no text. They follow the text of the page. */
  remarks: string[];
  /** The page's text before any markup is inserted. */
  plainText: string;
  unmappedCount: number;
}

/**
 * Extracts the content of `page`, rotates it upright, and merges the semantics of its graphics into
 * its words.
 */
export function readPageContent(page: Page): PdfPageContent {
  using textPage = openTextPage(page);
  const { quarterTurns, unmappedCount } = textPage;
  const rotateUpright = (box: Box) => rotateBox(box, quarterTurns);

  const pdfWords = joinRotatedWords(textPage.words, quarterTurns);
  const graphics = readGraphics(page);
  const { fields, links, strikeLines, comments } = readAnnotations(page);
  if (quarterTurns) {
    for (const item of [...pdfWords, ...fields, ...links]) item.box = rotateUpright(item.box);
    for (const kind of Object.keys(graphics) as (keyof Graphics)[])
      graphics[kind] = graphics[kind].map(rotateUpright);
  }
  const plainText = pdfWords.map(({ text }) => text).join(' ');

  const locateCharacters = ({ text, token }: PdfWord) =>
    text === token.text && text.length === token.end - token.start
      ? textPage.readGlyphs(token).map(({ box }) => rotateUpright(box))
      : undefined;
  markStruckText(
    pdfWords,
    [...graphics.rules, ...strikeLines.map(rotateUpright)],
    locateCharacters,
  );
  const unplacedUrls = markLinks(pdfWords, links, locateCharacters);
  const widgets = fields.map(({ box }) => box);
  const words = insertCheckBoxes(joinStackedFractions(pdfWords, graphics.rules), graphics, widgets);

  const figures = findFigures(graphics, words, getArea(page.box));
  const rules = [...graphics.rules, ...graphics.whiteRules];
  return {
    content: { words, fields, rules, shading: graphics.shading, figures },
    graphics,
    hasDrawing: figures.length > 0 || hasDiagram(graphics),
    remarks: [
      ...comments.map((comment) => `[Comment: ${comment}]`),
      ...unplacedUrls.map((url) => `[Link: ${url}]`),
    ],
    plainText,
    unmappedCount,
  };
}
