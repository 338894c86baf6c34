import { testLimits } from '@satchel/plugin/testing';
import sharp from 'sharp';
import { pdfPlugin } from '../src/index.ts';

export const drawText = (words, x = 72, y = 700, size = 12) =>
  `BT /F ${size} Tf ${x} ${y} Td (${words}) Tj ET\n`;

export const drawColumn = (lines, x, top = 700) =>
  lines.map((line, row) => drawText(line, x, top - 14 * row));

const createStream = (data, entries = '') =>
  `<<${entries}/Length ${data.length}>>stream\n${data}\nendstream`;

/**
 * Creates a PDF. Each of `pages` is a content stream, or `{ content, image, annotations, entries
 * }`. `extra` objects are numbered from 4. The cross-reference table is omitted, since readers
 * rebuild it.
 */
export function createPdf(pages, { catalog = '', trailer = '', font = '', extra = [] } = {}) {
  const objects = ['', '', `<</Type/Font/Subtype/Type1/BaseFont/Helvetica${font}>>`, ...extra];
  const addObject = (object) => `${objects.push(object)} 0 R`;
  const fields = [];
  const kids = pages.map((page) => {
    const {
      content = '',
      image,
      annotations = [],
      entries = '',
    } = typeof page === 'string' ? { content: page } : page;
    const form = `/Subtype/Image/Width ${image?.info.width}/Height ${image?.info.height}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode`;
    const images = image
      ? `/XObject<</I ${addObject(createStream(image.data.toString('latin1'), form))}>>`
      : '';
    const drawing = (image ? 'q 612 0 0 792 0 0 cm /I Do Q\n' : '') + content;
    const annotationRefs = annotations.map((annotation) =>
      addObject(`<</Type/Annot${annotation}>>`),
    );
    fields.push(...annotationRefs.filter((_, index) => annotations[index].includes('/Widget')));
    return addObject(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]${entries}/Contents ${addObject(createStream(drawing))}/Annots[${annotationRefs.join(' ')}]/Resources<</Font<</F 3 0 R>>${images}>>>>`,
    );
  });
  const form = fields.length ? `/AcroForm<</Fields[${fields.join(' ')}]>>` : '';
  objects[0] = `<</Type/Catalog/Pages 2 0 R${form}${catalog}>>`;
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(' ')}]>>`;
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  const bytes = Buffer.from(`%PDF-1.7\n${body}trailer<</Root 1 0 R${trailer}>>\n%%EOF`, 'latin1');
  return { name: 'a.pdf', mediaType: 'application/pdf', bytes };
}

/**
 * Renders a page with `content` to an image, and applies `transform`. PDFium renders it, so that no
 * system font is needed.
 */
export async function createScan(content, transform = (image) => image) {
  const { bytes } = await pdfPlugin().view(createPdf([content]), testLimits);
  return transform(sharp(bytes)).jpeg().toBuffer({ resolveWithObject: true });
}

export const prose = [
  'The harbour was quiet in the morning and',
  'the boats lay still against the old stone',
  'wall while the fishermen mended their nets',
  'and talked about the weather to the north.',
];

export const moreProse = [
  'Later in the day a wind came off the hills',
  'and drove the clouds across the open bay',
  'so that nobody went out to sea that night',
  'or on either of the two nights after that.',
];
