import sharp from 'sharp';

const createFile = (name, buffer, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer,
});

export const createTextFile = (name, text) => createFile(name, Buffer.from(text));

export async function createImageFile(
  name,
  { width = 640, height = 480, orientation = 1, noisy = false } = {},
) {
  const noise = noisy ? { noise: { type: 'gaussian', mean: 128, sigma: 12 } } : {};
  const image = sharp({ create: { width, height, channels: 3, background: 'teal', ...noise } });
  const format = name.endsWith('.png') ? 'png' : 'jpeg';
  const bytes = await image
    .withMetadata({ orientation })
    .toFormat(format, { quality: 95 })
    .toBuffer();
  return createFile(name, bytes, `image/${format}`);
}

/** Creates a PDF with one page per item of `lines`, and a bookmark "Last" to the final page. */
export function createPdfFile(name, lines) {
  const getPageReference = (index) => `${7 + 2 * index} 0 R`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R /Outlines 3 0 R >>',
    `<< /Type /Pages /Count ${lines.length} /Kids [${lines.map((_, index) => getPageReference(index)).join(' ')}] >>`,
    '<< /Type /Outlines /First 4 0 R /Last 4 0 R /Count 1 >>',
    `<< /Title (Last) /Parent 3 0 R /Dest [${getPageReference(lines.length - 1)} /Fit] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    '<< /Font << /F1 5 0 R >> >>',
    ...lines.flatMap((line, index) => {
      const content = `BT /F1 18 Tf 72 720 Td (${line}) Tj ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources 6 0 R /Contents ${8 + 2 * index} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let body = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return createFile(name, Buffer.from(body + table + trailer), 'application/pdf');
}
