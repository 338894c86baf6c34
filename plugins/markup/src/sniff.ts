import type { Sample } from '@satchel/plugin';

/**
 * Extensions that are generic or denote a binary format: many sites export HTML as `.xls`. A file
 * with any other extension, such as `.php` or `.md`, is treated as source code.
 */
const uninformativeExtension = /^(|\d+|bin|dat|tmp|download|docx?|xlsx?|pdf|msg)$/;

const pagePrefix =
  /^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body|table|meta)[\s>]/i;

export const isPage = ({ text = '', extension }: Sample) =>
  uninformativeExtension.test(extension) && pagePrefix.test(text.slice(0, 2000));

export const isNotebook = ({ text = '' }: Sample) =>
  /^\s*\{\s*"(cells|metadata|nbformat|nbformat_minor)"\s*:/.test(text) &&
  /"cells"\s*:\s*\[/.test(text) &&
  /"cell_type"\s*:\s*"(code|markdown|raw)"/.test(text);
