import { formatElements } from '@satchel/layout';
import {
  classifyImage,
  createOcrEngine,
  createPageRecognizer,
  toBitmap,
  type OcrLanguages,
} from '@satchel/ocr';
import type { Picture } from '@satchel/plugin';
import sharp from 'sharp';
import { shrinkToFit } from './still-image.ts';

const previewSide = 1000;
/** The long side of A4 at 300 dpi, which is the size that OCR expects. */
const ocrSide = 3500;
/** Screenshot text has about 100 dpi, so a scale above 3 does not improve OCR accuracy. */
const maxScale = 3;

/**
 * Recognizes the text in a screenshot or a photographed page. Returns Markdown, or an empty string.
 */
export async function recognizeText({ bytes, width, height }: Picture, languages: OcrLanguages) {
  const kind = await classifyImage(shrinkToFit(sharp(bytes), previewSide));
  if (kind === 'blank' || kind === 'photo') return '';

  const scale = Math.min(maxScale, ocrSide / Math.max(width, height));
  const bitmap = await toBitmap(sharp(bytes).resize(Math.ceil(width * scale)));
  await using engine = createOcrEngine(languages);
  const { elements } = await createPageRecognizer(engine)(bitmap);
  return formatElements(elements);
}
