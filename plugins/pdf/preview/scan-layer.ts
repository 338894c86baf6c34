/// <reference lib="dom" />
import type { WordPositions } from '@satchel/ocr';

const fontFamily = 'sans-serif';

/** Creates an invisible text layer for a scanned page, with the conventions of that of pdf.js. */
export function createScanLayer(
  { degrees, words }: WordPositions,
  page: { width: number; height: number },
) {
  const [width, height] = degrees % 180 ? [page.height, page.width] : [page.width, page.height];
  const layer = document.createElement('div');
  layer.dataset.mainRotation = String((360 - degrees) % 360);
  Object.assign(layer.style, { width: `${width}px`, height: `${height}px`, fontFamily });

  const context = new OffscreenCanvas(1, 1).getContext('2d');
  for (const word of words) {
    const fontSize = `${word.height * height}px`;
    if (context) context.font = `${fontSize} ${fontFamily}`;
    const scale = (word.width * width) / (context?.measureText(word.text).width || 1);
    const span = layer.appendChild(document.createElement('span'));
    span.textContent = word.text;
    Object.assign(span.style, {
      left: `${word.left * 100}%`,
      top: `${word.top * 100}%`,
      fontSize,
      transform: `scaleX(${scale})`,
    });
  }
  return layer;
}
