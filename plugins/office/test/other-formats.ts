import { utils, write } from '@e965/xlsx';
import {
  createCompoundFile,
  createFile,
  createZip,
  getMediaType,
  png,
  encodeUint16,
  encodeUint32,
  encodeUtf16,
} from './containers.ts';

export function createOpenDocument(format, body, { styles = '', manifest = '' } = {}) {
  const kind = getMediaType(format).split('.').at(-1);
  return createFile(
    format,
    createZip({
      mimetype: getMediaType(format),
      'META-INF/manifest.xml': `<manifest:manifest>${manifest}</manifest:manifest>`,
      'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
      'a.png': png,
    }),
  );
}

export const createEpub = (chapters, parts = {}) =>
  createFile(
    'epub',
    createZip({
      mimetype: 'application/epub+zip',
      'META-INF/container.xml':
        '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
      'book.opf': `<package><manifest>${chapters.map((_, index) => `<item id="c${index}" href="text/c${index}.xhtml"/>`).join('')}</manifest><spine>${chapters.map((_, index) => `<itemref idref="c${index}"/>`).join('')}</spine></package>`,
      ...Object.fromEntries(
        chapters.map((html, index) => [
          `text/c${index}.xhtml`,
          `<html><body>${html}</body></html>`,
        ]),
      ),
      'a b.png': png,
      ...parts,
    }),
  );

export function createWorkbook(format, sheets, properties = {}) {
  const book = { ...utils.book_new(), Workbook: properties };
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return createFile(format, write(book, { bookType: format, type: 'buffer' }));
}

/**
 * Creates a Word 97 file from `runs` of `[text, character modifiers, paragraph modifiers]`, with
 * the modifiers in hex.
 */
export function createDoc(runs, { isEncrypted = false } = {}) {
  const [textOffset, characterPage, paragraphPage] = [2048, 6, 7];
  const text = runs.map(([chars]) => chars).join('');
  const main = Buffer.alloc(4096);
  encodeUint16(0xa5ec, 0xc1, 0, 0, 0, isEncrypted ? 0x100 : 0).copy(main);
  main.writeUInt32LE(text.length, 0x4c);
  main.write(text, textOffset, 'latin1');

  const offsets = [textOffset];
  for (const [chars] of runs) offsets.push(offsets.at(-1) + chars.length);
  function writePage(page, entryBytes, propertyLists) {
    encodeUint32(...offsets).copy(main, page * 512);
    main[page * 512 + 511] = runs.length;
    for (const [index, properties] of propertyLists.entries()) {
      const offset = 200 + index * 30;
      main[page * 512 + offsets.length * 4 + index * entryBytes] = offset / 2;
      properties.copy(main, page * 512 + offset);
    }
    return encodeUint32(textOffset, offsets.at(-1), page);
  }
  const characterLists = runs.map(([, hex = '']) =>
    Buffer.from([hex.length / 2, ...Buffer.from(hex, 'hex')]),
  );
  const paragraphLists = runs.map(([, , hex = '']) =>
    Buffer.from([0, Math.ceil(hex.length / 4) + 1, 0, 0, ...Buffer.from(hex, 'hex')]),
  );
  const createFont = (name) =>
    Buffer.concat([Buffer.of(41 + name.length * 2), Buffer.alloc(39), encodeUtf16(`${name}\0`)]);
  const listLevel = Buffer.concat([
    encodeUint32(4),
    Buffer.of(2),
    Buffer.alloc(23),
    encodeUint16(3),
    encodeUtf16('(\0)'),
  ]);
  const structures = {
    12: writePage(characterPage, 1, characterLists),
    13: writePage(paragraphPage, 13, paragraphLists),
    15: Buffer.concat([encodeUint16(2, 0), createFont('Arial'), createFont('Symbol')]),
    33: Buffer.concat([
      Buffer.of(2),
      encodeUint32(16, 0, text.length),
      encodeUint16(0),
      encodeUint32((textOffset * 2) | 0x4000_0000),
      encodeUint16(0),
    ]),
    51: Buffer.concat([encodeUint16(0xffff, 1, 0, 3), encodeUtf16('Ann')]),
    73: Buffer.concat([
      encodeUint16(1),
      encodeUint32(7),
      Buffer.alloc(22),
      encodeUint16(1),
      listLevel,
    ]),
    74: encodeUint32(1, 7, 0, 0, 0, 0),
  };
  let tableOffset = 0;
  for (const [index, { length }] of Object.entries(structures)) {
    encodeUint32(tableOffset, length).copy(main, 0x9a + index * 8);
    tableOffset += length;
  }
  return createFile(
    'doc',
    createCompoundFile({ WordDocument: main, '0Table': Buffer.concat(Object.values(structures)) }),
  );
}

/**
 * Creates a PowerPoint 97 file. Each of `slides` is a list of `{ text, top, isTitle, style,
 * numbering }` text boxes.
 */
export function createPpt(slides) {
  const createRecord = (type, options, ...parts) =>
    Buffer.concat([
      encodeUint16(options, type),
      encodeUint32(Buffer.concat(parts).length),
      ...parts,
    ]);
  const createAtom = (type, ...parts) => createRecord(type, 0, ...parts);
  const createContainer = (type, ...parts) => createRecord(type, 15, ...parts);
  const createShape = ({
    text,
    top,
    isTitle,
    style = Buffer.alloc(0),
    numbering = Buffer.alloc(0),
  }) =>
    createContainer(
      0xf004,
      createAtom(0xf00a, encodeUint32(top, 0)),
      createAtom(0xf010, encodeUint16(top, 0, 800, top + 100)),
      createContainer(0xf011, createAtom(5003, createAtom(4012, numbering))),
      createContainer(
        0xf00d,
        createAtom(3999, encodeUint32(isTitle ? 0 : 4)),
        createAtom(4000, encodeUtf16(text)),
        createAtom(4001, style),
      ),
    );

  const entries = slides.map((_, index) =>
    createAtom(1011, encodeUint32(index + 2, 0, 0, 256 + index, 0)),
  );
  const objects = [
    createContainer(1000, createContainer(4080, ...entries)),
    ...slides.map((shapes) =>
      createContainer(1006, createContainer(1036, ...shapes.map(createShape))),
    ),
  ];
  const offsets = objects.map((_, index) => Buffer.concat(objects.slice(0, index)).length);
  const body = Buffer.concat(objects);
  const directory = createAtom(6002, encodeUint32((objects.length << 20) | 1, ...offsets));
  return createFile(
    'ppt',
    createCompoundFile({
      'PowerPoint Document': Buffer.concat([
        body,
        directory,
        createAtom(4085, encodeUint32(0, 0, 0, body.length, 1)),
      ]),
      'Current User': encodeUint32(0, 0, 0, 0, body.length + directory.length),
    }),
  );
}
