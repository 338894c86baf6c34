import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderText } from '../content/blocks.ts';
import { renderShapes } from '../content/shapes.ts';
import { renderSlides, type Slide } from '../content/slides.ts';
import { getPlaceholder, markImage, readShapes } from '../drawingml/shape-tree.ts';
import { readTextBody } from '../drawingml/text-body.ts';
import { openArchive } from '../package/archive.ts';
import { openMainPart, type Part } from '../package/part.ts';
import {
  findAll,
  getChild,
  getChildren,
  getText,
  indexBy,
  isTrue,
  type XmlElement,
} from '../package/xml.ts';
import { getInheritance, getShapeTree } from './inheritance.ts';

type Authors = Map<string | undefined, XmlElement>;

export function readPptx(bytes: Uint8Array, images: ImageRegistry) {
  const main = openMainPart(openArchive(bytes), 'ppt/presentation.xml');
  const authorLists = [...main.listRelated('commentAuthors'), ...main.listRelated('authors')];
  const authors = indexBy(
    authorLists.flatMap((part) => getChildren(part.readXml())),
    'id',
  );

  const slides = getChildren(getChild(main.readXml(), 'sldIdLst')).map(({ attributes }): Slide => {
    const part = main.getRelated(attributes.id);
    if (part?.readBytes()) return readSlide(part, images, authors);
    const shapes = [{ blocks: [markdown.leftOut('Damaged slide')] }];
    return { shapes, speakerNotes: '', comments: [], isHidden: false };
  });
  return renderSlides(slides);
}

function readSlide(part: Part, images: ImageRegistry, authors: Authors): Slide {
  const [layout] = part.listRelated('slideLayout');
  const master = layout?.listRelated('slideMaster')[0];
  const context = {
    part,
    images,
    getInheritance: (shape: XmlElement) => getInheritance(shape, layout, master),
  };
  const shapes = readShapes(getShapeTree(part), context);
  const background = getChild(part.readXml(), 'cSld', 'bg', 'bgPr', 'blipFill');
  if (background) shapes.push({ blocks: [markImage(background, context, 'slide background')] });
  if (findAll(part.readXml(), 'control').length)
    shapes.push({ blocks: [markdown.leftOut('Form control')] });

  const showsTemplate = (owner: Part | undefined) =>
    isTrue(owner?.readXml().attributes.showMasterSp ?? '1');
  const templates = showsTemplate(part) ? [layout, showsTemplate(layout) ? master : undefined] : [];
  const notesPages = part.listRelated('notesSlide');
  return {
    shapes,
    templateTexts: [
      ...templates.flatMap((template) => (template ? readTemplateTexts(template, images) : [])),
      ...notesPages
        .flatMap((page) => readNotesPage(page, images, { margins: true }))
        .map((text) => `[Notes page] ${text}`),
    ],
    speakerNotes: notesPages
      .flatMap((page) => readNotesPage(page, images, { margins: false }))
      .join('\n'),
    comments: part.listRelated('comments').flatMap((list) => readComments(list, authors)),
    isHidden: !isTrue(part.readXml().attributes.show ?? '1'),
  };
}

/**
 * Extracts the static text of a template `part`. Its placeholders contain only prompt text, and its
 * images are decorative.
 */
const readTemplateTexts = (part: Part, images: ImageRegistry) =>
  findAll(getShapeTree(part), 'sp')
    .filter((shape) => !getPlaceholder(shape))
    .map((shape) => renderText(readTextBody(getChild(shape, 'txBody'), { part, images })))
    .filter((text) => /\p{L}/u.test(text));

/**
 * With `margins`, extracts the date, header and footer, which repeat on each page. Otherwise
 * extracts the remaining shapes.
 */
function readNotesPage(part: Part, images: ImageRegistry, { margins }: { margins: boolean }) {
  const tree = getShapeTree(part);
  const children = getChildren(tree).filter(
    (shape) => /^(dt|hdr|ftr)$/.test(getPlaceholder(shape)?.type ?? '') === margins,
  );
  return renderShapes(readShapes(tree && { ...tree, children }, { part, images }));
}

/** Extracts the comments of `part` in both the legacy plain-text format and the threaded format. */
const readComments = (part: Part, authors: Authors) =>
  findAll(part.readXml(), 'cm')
    .flatMap((comment) => [comment, ...findAll(comment, 'reply')])
    .map((comment) => {
      const paragraphs = getChildren(getChild(comment, 'txBody'), 'p');
      const text = getText(getChild(comment, 'text')) || paragraphs.map(getText).join(' ');
      return markdown.comment(text, authors.get(comment.attributes.authorId)?.attributes.name);
    });
