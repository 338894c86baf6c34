import type { ImageRegistry } from '@satchel/plugin/document';
import { createNoteWriter } from '../content/footnotes.ts';
import { openArchive } from '../package/archive.ts';
import { findAll, getChild, getChildren, indexBy, parseXml } from '../package/xml.ts';
import { createDamagedRefusal, createPasswordRefusal } from '../refusals.ts';
import type { OdfContext } from './context.ts';
import { createLists } from './lists.ts';
import { readStyles } from './styles.ts';
import { readBlocks } from './text-blocks.ts';
import { readTrackedChanges } from './tracked-changes.ts';

/** `body` is the text, spreadsheet or presentation element. */
export function openDocument(bytes: Uint8Array, images: ImageRegistry) {
  const archive = openArchive(bytes);
  if (archive.readText('META-INF/manifest.xml').includes(':encryption-data'))
    throw createPasswordRefusal();

  const [content, styleRoot] = [
    parseXml(archive.readText('content.xml')),
    parseXml(archive.readText('styles.xml')),
  ];
  const [body] = getChildren(getChild(content, 'body'));
  if (!body) throw createDamagedRefusal();

  const styles = readStyles([styleRoot, content]);
  const forms = [body, ...getChildren(body)].flatMap((owner) =>
    findAll(getChild(owner, 'forms'), 'form'),
  );
  const context: OdfContext = {
    archive,
    images,
    styles,
    lists: createLists(styles),
    changes: readTrackedChanges(getChild(body, 'tracked-changes')),
    controls: indexBy(
      forms.flatMap((form) => getChildren(form)),
      'id',
    ),
    writeNote: createNoteWriter(),
    format: {},
    readBlocks,
  };
  return { body, context, masterPages: findAll(styleRoot, 'master-page') };
}
