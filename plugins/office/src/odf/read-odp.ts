import type { ImageRegistry } from '@satchel/plugin/document';
import { renderText } from '../content/blocks.ts';
import { renderShapes } from '../content/shapes.ts';
import { renderSlides, type Slide } from '../content/slides.ts';
import { getChild, getChildren, getText, indexBy } from '../package/xml.ts';
import { readComment } from './inline.ts';
import { openDocument } from './open-document.ts';
import { readShapes } from './shapes.ts';
import { readBlocks } from './text-blocks.ts';

export function readOdp(bytes: Uint8Array, images: ImageRegistry) {
  const { body, context, masterPages } = openDocument(bytes, images);
  const masters = indexBy(masterPages, 'name');
  const footers = indexBy(getChildren(body, 'footer-decl'), 'name');

  const slides = getChildren(body, 'page').map((page): Slide => {
    const {
      'style-name': styleName,
      'master-page-name': masterName,
      'use-footer-name': footerName,
    } = page.attributes;
    // Skips the master's other placeholders, which contain only prompt text, and its images, which
    // are decorative.
    const masterTexts = getChildren(masters.get(masterName))
      .filter(
        ({ name, attributes }) =>
          name !== 'notes' && /^(|header|footer)$/.test(attributes.class ?? ''),
      )
      .map((shape) => renderText(readBlocks(getChild(shape, 'text-box') ?? shape, context)));
    const [style] = context.styles.getChain('drawing-page', styleName);
    return {
      shapes: readShapes(getChildren(page), context),
      templateTexts: [...masterTexts, getText(footers.get(footerName))].filter(Boolean),
      speakerNotes: renderShapes(readShapes(getChildren(getChild(page, 'notes')), context)).join(
        '\n',
      ),
      comments: getChildren(page, 'annotation').map((annotation) =>
        readComment(annotation, context),
      ),
      isHidden: getChild(style, 'drawing-page-properties')?.attributes.visibility === 'hidden',
    };
  });
  return renderSlides(slides);
}
