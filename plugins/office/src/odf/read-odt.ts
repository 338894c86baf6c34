import type { ImageRegistry } from '@satchel/plugin/document';
import { renderPageMargins } from '../content/blocks.ts';
import { openDocument } from './open-document.ts';
import { readBlocks } from './text-blocks.ts';

export function readOdtBlocks(bytes: Uint8Array, images: ImageRegistry) {
  const { body, context, masterPages } = openDocument(bytes, images);
  const blocks = readBlocks(body, context);
  return [
    ...blocks,
    ...renderPageMargins(masterPages.flatMap((page) => readBlocks(page, context))),
  ];
}
