export { toBitmap, type Bitmap } from './bitmap.ts';
export { classifyImage } from './classify-image.ts';
export { createOcrEngine, type OcrEngine } from './engine.ts';
export type { OcrLanguages } from './languages.ts';
export { createPageRecognizer, type OcrResult, type PageRecognizer } from './recognize-page.ts';
export { locateWords, type WordPositions } from './locate-words.ts';
