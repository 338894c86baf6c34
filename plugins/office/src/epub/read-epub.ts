import { markdown, markdownSections } from '@satchel/plugin';
import type { DocumentContent, ImageRegistry } from '@satchel/plugin/document';
import { convertHtml } from '@satchel/plugin/html';
import { openArchive, resolvePath } from '../package/archive.ts';
import { findAll, findFirst, indexBy, parseXml } from '../package/xml.ts';
import { createDamagedRefusal, createDrmRefusal } from '../refusals.ts';

/** Extracts an EPUB. Each file in its spine starts a section. */
export function readEpub(bytes: Uint8Array, images: ImageRegistry): DocumentContent {
  const archive = openArchive(bytes);
  // Books without DRM also list obfuscated fonts in this file, so only encrypted content files
  // indicate DRM.
  if (/URI="[^"]*\.(x?html?|xml)"/i.test(archive.readText('META-INF/encryption.xml')))
    throw createDrmRefusal();

  const container = parseXml(archive.readText('META-INF/container.xml'));
  const packagePath = findFirst(container, 'rootfile')?.attributes['full-path'] ?? '';
  const root = parseXml(archive.readText(packagePath));
  const items = indexBy(findAll(root, 'item'), 'id');
  const spine = findAll(root, 'itemref').map(
    ({ attributes }) => items.get(attributes.idref)?.attributes ?? {},
  );
  if (!spine.length) throw createDamagedRefusal();

  const chapters = spine.values().map(({ href = '', 'media-type': mediaType = '' }) => {
    const path = resolvePath(packagePath, href);
    const content = archive.readBytes(path);
    if (!content) return { blocks: [markdown.leftOut('Missing chapter', href)] };
    if (mediaType.startsWith('image/')) return { blocks: [images.register(content)] };
    // Removes the `<title>` element, which is not displayed and usually duplicates the heading.
    const html = archive.readText(path).replace(/<title\b[^<]*<\/title>/, '');
    const markImage = (url: string, altText?: string) =>
      images.register(archive.readBytes(resolvePath(path, url)), altText);
    return {
      blocks: convertHtml(html, markImage, (url) => archive.readText(resolvePath(path, url))),
    };
  });
  return { sections: markdownSections(chapters) };
}
