import { Refusal, type ChatFiles } from '@satchel/plugin';
import binaryExtensions from 'binary-extensions';
import { extname } from 'node:path';
import { convert } from './convert.ts';

const unwritableExtensions = new Set([...binaryExtensions, 'avif', 'heic', 'parquet', 'sqlite']);

/** Creates the content of the file `name`, in the format that its extension promises. */
export async function createBytes(files: ChatFiles, name: string, content: string) {
  const extension = extname(name.trim()).slice(1).toLowerCase();
  if (extension === 'docx' || extension === 'xlsx')
    return files.runChatTask(convert, { format: extension, content });
  if (unwritableExtensions.has(extension))
    throw new Refusal(
      'unsupported_type',
      `A .${extension} file cannot be made, so nothing was sent. Use .docx, .xlsx or a text format, and tell the person.`,
    );
  // Text that is only whitespace would be refused as a file that was not saved.
  return new TextEncoder().encode(content.trim() && content);
}
