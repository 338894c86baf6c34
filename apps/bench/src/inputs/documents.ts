import type { Browser } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import sharp from 'sharp';
import { generateParagraphs, createRandomGenerator } from './prose.ts';

export const readFileObject = (path: string) => new File([readFileSync(path)], basename(path));

/** Defeats the server's deduplication with trailing bytes, which PDF and JPEG parsers ignore. */
export const createUniqueCopy = (file: File) =>
  new File([file, `\n%${crypto.randomUUID()}\n`], file.name);

/** Prints a PDF with Chromium: embedded fonts and about 3,000 characters per page. */
export async function generatePdf(browser: Browser, pages: number) {
  const source = generateParagraphs(pages);
  const body = Array.from({ length: pages }, (_, index) => {
    const text = Array.from({ length: 6 }, () => `<p>${source.next().value}</p>`).join('');
    return `<section style="break-after: page; font: 11pt serif"><h2>Chapter ${index + 1}</h2>${text}</section>`;
  });
  const page = await browser.newPage();
  await page.setContent(body.join(''));
  return page.pdf({ format: 'A4' }).finally(() => page.close());
}

/** A 12-megapixel Display P3 JPEG, with enough texture and noise to match a phone photo's size. */
export async function generatePhoto() {
  const random = createRandomGenerator(12);
  const [width, height] = [4032, 3024];
  const generateNoiseLayer = (scale: number) => {
    const raw = { width: width / scale, height: height / scale, channels: 3 } as const;
    const pixels = Uint8Array.from({ length: raw.width * raw.height * 3 }, () => random() * 256);
    return sharp(pixels, { raw }).resize(width, height).raw().toBuffer();
  };
  const [shapes, texture] = [await generateNoiseLayer(252), await generateNoiseLayer(8)];
  const pixels = shapes.map(
    (shade, index) => shade * 0.72 + (texture[index] ?? 0) * 0.2 + random() * 14,
  );
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .withIccProfile('p3')
    .jpeg({ quality: 92 })
    .toBuffer();
}

/** A report of headings, paragraphs with bold runs, and tables. */
export function generateDocx(chapters: number) {
  const source = generateParagraphs(chapters);
  const buildRun = (text: string, style = '') =>
    `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const buildParagraph = () =>
    `<w:p>${source
      .next()
      .value.split(/(?<=\. )/)
      .map((text, index) => buildRun(text, index === 1 ? '<w:b/>' : ''))
      .join('')}</w:p>`;
  const buildRow = (index: number) =>
    `<w:tr>${[1, 2, 3, 4].map((cell) => `<w:tc><w:p>${buildRun(String(index * cell * 37))}</w:p></w:tc>`).join('')}</w:tr>`;
  const buildChapter = (_: unknown, index: number) =>
    `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${buildRun(`Chapter ${index + 1}`)}</w:p>${Array.from({ length: 12 }, buildParagraph).join('')}<w:tbl>${[1, 2, 3, 4, 5].map(buildRow).join('')}</w:tbl>`;
  const schemas = 'http://schemas.openxmlformats.org';
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    '_rels/.rels': `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="r1" Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    'word/document.xml': `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${Array.from({ length: chapters }, buildChapter).join('')}</w:body></w:document>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
