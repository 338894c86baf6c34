import { createFile, createZip, png } from './containers.ts';

/** Creates a relationships part from `links`, which has the shape `{ id: [type, target] }`. */
const createRelationships = (links) =>
  `<Relationships>${Object.entries(links)
    .map(
      ([id, [type, target]]) =>
        `<Relationship Id="${id}" Type="http://example.com/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const wrapText = (content, wrap) => (content.startsWith('<') ? content : wrap(content));

export const createRun = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
export const createParagraph = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${wrapText(content, createRun)}</w:p>`;

export function createDocx(body, { chunk = '', ...parts } = {}) {
  const types = Object.keys(parts);
  return createFile(
    'docx',
    createZip({
      'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
      'word/_rels/document.xml.rels': createRelationships({
        image: ['image', 'a.png'],
        chunk: ['aFChunk', 'chunk.dat'],
        ...Object.fromEntries(types.map((type) => [type, [type, `${type}.xml`]])),
      }),
      'word/a.png': png,
      'word/chunk.dat': chunk,
      ...Object.fromEntries(
        types.map((type) => [`word/${type}.xml`, `<w:${type}>${parts[type]}</w:${type}>`]),
      ),
    }),
  );
}

const createXfrm = ([x, y, width = 100, height = 20], attributes = '') =>
  `<a:xfrm ${attributes}><a:off x="${x * 12_700}" y="${y * 12_700}"/><a:ext cx="${width * 12_700}" cy="${height * 12_700}"/></a:xfrm>`;

export const createTextBody = (content) =>
  `<a:p>${wrapText(content, (text) => `<a:r><a:t>${text}</a:t></a:r>`)}</a:p>`;

export const createShape = (content, { box = undefined, id = 0, placeholder = '' } = {}) =>
  `<p:sp><p:nvSpPr><p:cNvPr id="${id}"/><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:spPr>${box ? createXfrm(box) : ''}</p:spPr><p:txBody>${createTextBody(content)}</p:txBody></p:sp>`;

export const createConnector = ({
  box = [0, 0],
  glue = '',
  attributes = '',
  arrows = '<a:tailEnd type="arrow"/>',
}) =>
  `<p:cxnSp><p:nvCxnSpPr><p:cNvCxnSpPr>${glue}</p:cNvCxnSpPr></p:nvCxnSpPr><p:spPr>${createXfrm(box, attributes)}<a:ln>${arrows}</a:ln></p:spPr></p:cxnSp>`;

export const createGraphicFrame = (content) =>
  `<p:graphicFrame><a:graphic><a:graphicData>${content}</a:graphicData></a:graphic></p:graphicFrame>`;

export function createPptx(slides, { layout = '', related = '', notesFooter = '' } = {}) {
  const createTree = (shapes, attributes = '') =>
    `<p:sld ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
  const parts = {
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${slides.map((_, index) => `<p:sldId r:id="s${index}" id="1"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': createRelationships(
      Object.fromEntries(slides.map((_, index) => [`s${index}`, ['slide', `s${index}.xml`]])),
    ),
    'ppt/layout.xml': createTree(layout),
    'ppt/related.xml': related,
    'ppt/a.png': png,
  };
  for (const [index, { shapes = '', notes = '', comments = '', isHidden }] of slides.entries()) {
    parts[`ppt/s${index}.xml`] = createTree(shapes, isHidden ? 'show="0"' : '');
    parts[`ppt/n${index}.xml`] = createTree((notes && createShape(notes)) + notesFooter);
    parts[`ppt/c${index}.xml`] = `<p:cmLst>${comments}</p:cmLst>`;
    parts[`ppt/_rels/s${index}.xml.rels`] = createRelationships({
      image: ['image', 'a.png'],
      related: ['other', 'related.xml'],
      layout: ['slideLayout', 'layout.xml'],
      notes: ['notesSlide', `n${index}.xml`],
      comments: ['comments', `c${index}.xml`],
    });
  }
  return createFile('pptx', createZip(parts));
}

export const createRow = (cells, attributes = '') =>
  `<row ${attributes}>${cells.map((cell) => (typeof cell === 'number' ? `<c><v>${cell}</v></c>` : wrapText(cell, (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`))).join('')}</row>`;

export const createXlsx = (rows, { extra = '', styles = '', drawing = '' } = {}) =>
  createFile(
    'xlsx',
    createZip({
      'xl/workbook.xml': '<workbook><sheets><sheet name="S" r:id="sheet"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels': createRelationships({
        sheet: ['worksheet', 'sheet.xml'],
        styles: ['styles', 'styles.xml'],
      }),
      'xl/sheet.xml': `<worksheet><sheetData>${rows.join('')}</sheetData>${extra}</worksheet>`,
      'xl/_rels/sheet.xml.rels': createRelationships({ drawing: ['drawing', 'drawing.xml'] }),
      'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
      'xl/drawing.xml': `<xdr:wsDr>${drawing}</xdr:wsDr>`,
      'xl/_rels/drawing.xml.rels': createRelationships({ image: ['image', 'a.png'] }),
      'xl/a.png': png,
    }),
  );
