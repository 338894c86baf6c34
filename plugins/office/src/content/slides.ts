import { markdown, type Section } from '@satchel/plugin';
import type { DocumentContent } from '@satchel/plugin/document';
import { renderShapes, type Shape } from './shapes.ts';

export interface Slide {
  shapes: Shape[];
  /** Text that the slide inherits from its layout or master. */
  templateTexts?: string[];
  speakerNotes: string;
  /** The slide's comments, as Markdown. */
  comments: string[];
  isHidden: boolean;
}

/**
 * Renders one section per item of `slides`. Template text is emitted only on the first slide that
 * displays it.
 */
export function renderSlides(slides: Slide[]): DocumentContent {
  const seenTemplateTexts = new Set<string>();
  const sections = slides.map((slide, index): Section => {
    const { shapes, templateTexts = [], speakerNotes, comments, isHidden } = slide;
    const newTexts = templateTexts.filter(
      (text) => !seenTemplateTexts.has(text) && seenTemplateTexts.add(text),
    );
    const title = shapes.find(({ isTitle, blocks }) => isTitle && blocks.length)?.blocks[0];
    const blocks = [
      ...renderShapes(shapes),
      newTexts.length && `Slide template: ${newTexts.join('\n')}`,
      speakerNotes && `Speaker notes:\n${markdown.quote(speakerNotes)}`,
      ...comments,
    ];
    return {
      kind: 'section',
      number: index + 1,
      label: `Slide ${index + 1}`,
      ...(title && { headingPath: [title.replace(/^#+ /, '')] }),
      text: blocks.filter(Boolean).join('\n\n'),
      ...(isHidden && { note: 'This slide is hidden in the show.' }),
    };
  });
  return { unit: 'slide', sections };
}
