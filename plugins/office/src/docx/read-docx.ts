import type { ImageRegistry } from '@satchel/plugin/document';
import { renderPageMargins, type Block } from '../content/blocks.ts';
import { createParagraphBuilder } from '../content/paragraph-builder.ts';
import { openArchive } from '../package/archive.ts';
import { openMainPart, type Part } from '../package/part.ts';
import { streamXml, type XmlElement } from '../package/xml.ts';
import { createTooComplexRefusal } from '../refusals.ts';
import { readAnnotations } from './annotations.ts';
import type { StoryContext } from './context.ts';
import { readNumbering } from './numbering.ts';
import { readBlocks, readStory } from './story.ts';
import { readStyles } from './styles.ts';

const maxImportDepth = 3;

/**
 * Parses the body lazily as blocks are consumed, so that the first sections of a long document are
 * available early.
 */
export async function readDocxBlocks(
  bytes: Uint8Array,
  images: ImageRegistry,
  importDepth = 0,
): Promise<Iterable<Block>> {
  if (importDepth > maxImportDepth) throw createTooComplexRefusal();
  const main = openMainPart(openArchive(bytes), 'word/document.xml');
  const importedBlocks = new Map<Part | undefined, Block[]>();
  for (const part of main.listRelated('aFChunk')) {
    const { readAltChunk } = await import('./alt-chunk.ts');
    const readImport = (imported: Uint8Array) => readDocxBlocks(imported, images, importDepth + 1);
    importedBlocks.set(part, await readAltChunk(part, images, readImport));
  }
  return readDocument({
    part: main,
    images,
    styles: readStyles(main.listRelated('styles')[0]?.readXml()),
    countListItem: readNumbering(main.listRelated('numbering')[0]?.readXml()),
    annotations: readAnnotations(main),
    importedBlocks,
    builder: createParagraphBuilder(),
    format: {},
    readStory,
  });
}

function* readDocument(context: StoryContext) {
  const { part: main, builder, annotations } = context;
  const readPart = (root: XmlElement, part: Part) => readStory(root, { ...context, part });
  yield* readBlocks(streamXml(main.readText(), 'body').elements, context);
  yield* builder.endParagraph();

  const margins = [...main.listRelated('header'), ...main.listRelated('footer')];
  const marginBlocks = renderPageMargins(margins.flatMap((part) => readPart(part.readXml(), part)));
  yield* annotations.consumeRemainingComments(readPart);
  yield* marginBlocks;
}
