import { defineChatTask, Refusal } from '@satchel/plugin';

/** Converts Markdown to DOCX, or CSV to XLSX. */
export const convert = defineChatTask(
  async ({ format, content }: { format: 'docx' | 'xlsx'; content: string }) => {
    const { writeDocx, writeXlsx } = await import('@satchel/output');
    if (format === 'docx') return writeDocx(content);
    const { parseCsv } = await import('./parse-csv.ts');
    return writeXlsx(parseCsv(content)).catch((error: unknown) => {
      throw error instanceof RangeError ? new Refusal('too_large', error.message) : error;
    });
  },
);
