import { markdown } from '@satchel/plugin';
import { renderShapes } from '../content/shapes.ts';
import type { DrawingContext } from '../drawingml/context.ts';
import { markImage, readGraphic, readShapes } from '../drawingml/shape-tree.ts';
import { findFirst, getChild, getChildren, type XmlElement } from '../package/xml.ts';
import type { StoryContext } from './context.ts';

export function readDrawing(drawing: XmlElement, story: StoryContext) {
  const { part, images, builder, format } = story;
  const { insertedBy, deletedBy, isHidden } = format;
  const context: DrawingContext = {
    part,
    images,
    format: { insertedBy, deletedBy, isHidden },
    readTextBox: (content) => story.readStory(content, story),
  };
  const [anchor] = getChildren(drawing);
  const { descr, title } = getChild(anchor, 'docPr')?.attributes ?? {};
  const data = findFirst(anchor, 'graphicData');
  const kind = getChildren(data)[0]?.name ?? '';

  if (/^(wsp|wgp|wpc|lockedCanvas)$/.test(kind))
    builder.addFloatingBlocks(renderShapes(readShapes(data, context)));
  else if (findFirst(drawing, 'blip'))
    builder.addMark(markImage(drawing, context, descr || title), format);
  else builder.addFloatingBlocks(readGraphic(data, context, descr || title));
}

/** Extracts a legacy VML drawing, or an embedded object with its preview image. */
export function readVml(element: XmlElement, story: StoryContext) {
  const { part, images, builder, format } = story;
  const programId = getChild(element, 'OLEObject')?.attributes.ProgID;
  if (programId) return builder.addMark(markdown.leftOut('Embedded object', programId), format);
  if (getChild(element, 'control'))
    return builder.addMark(markdown.leftOut('Form control'), format);

  for (const child of getChildren(element)) {
    const { id, relid, string = '', startarrow = 'none', endarrow = 'none' } = child.attributes;
    if (child.name === 'txbxContent') builder.addFloatingBlocks(story.readStory(child, story));
    else if (child.name === 'drawing') readDrawing(child, story);
    else if (child.name === 'textpath') builder.addFloatingBlocks([string]);
    else if (child.name === 'imagedata' && (id ?? relid)) {
      const bytes = part.getRelated(id ?? relid)?.readBytes();
      builder.addMark(images.register(bytes, element.attributes.alt), format);
    } else if (child.name === 'stroke' && (startarrow !== 'none' || endarrow !== 'none')) {
      builder.addFloatingBlocks([markdown.leftOut('Arrow')]);
    } else if (child.name !== 'shapetype') readVml(child, story);
  }
}
