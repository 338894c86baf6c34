import type { StructureTag } from '@satchel/layout';
import type { Page } from './document.ts';
import { direct, readUint16, scratch } from './engine.ts';

/** Bounds the recursion in a malformed tree. */
const maxDepth = 64;

interface Ancestors extends StructureTag {
  tableId?: number;
  rowId?: number;
}

/** Reads the heading and table cell tags of `page`, keyed by marked content id. */
export function readStructureTags(page: Page): Map<number, StructureTag> {
  const tags = new Map<number, StructureTag>();
  const tree = direct.FPDF_StructTree_GetForPage(page.handle);
  if (!tree) return tags;
  let nextId = 0;

  function visitElement(element: number, ancestors: Ancestors, depth: number) {
    const type = readElementType(element);
    const context = enterElement(type, nextId++, ancestors);
    const childCount = direct.FPDF_StructElement_CountChildren(element);
    for (let index = 0; index < childCount; index++) {
      const child = direct.FPDF_StructElement_GetChildAtIndex(element, index);
      if (child) {
        if (depth < maxDepth) visitElement(child, context, depth + 1);
      } else if (context.tableCell || context.headingLevel) {
        const contentId = direct.FPDF_StructElement_GetChildMarkedContentID(element, index);
        if (contentId >= 0) tags.set(contentId, context);
      }
    }
  }

  for (let index = 0, count = direct.FPDF_StructTree_CountChildren(tree); index < count; index++) {
    const root = direct.FPDF_StructTree_GetChildAtIndex(tree, index);
    if (root) visitElement(root, {}, 0);
  }
  direct.FPDF_StructTree_Close(tree);
  return tags;
}

/**
 * Returns the type of `element`, or an empty string if it is longer than "Table". This avoids
 * decoding thousands of types per page.
 */
function readElementType(element: number) {
  const maxSize = 2 * 'Table\0'.length;
  const size = direct.FPDF_StructElement_GetType(element, scratch, maxSize);
  let type = '';
  for (let offset = 0; size <= maxSize && offset < size - 2; offset += 2)
    type += String.fromCharCode(readUint16(offset));
  return type;
}

function enterElement(type: string, id: number, ancestors: Ancestors): Ancestors {
  const { tableId, rowId } = ancestors;
  if (type === 'Table') return { tableId: id };
  if (type === 'TR') return { tableId, rowId: id };
  if (/^T[DH]$/.test(type) && tableId !== undefined && rowId !== undefined)
    return { tableCell: { tableId, rowId, cellId: id } };
  if (/^H[1-6]?$/.test(type)) return { ...ancestors, headingLevel: Number(type.slice(1) || 1) };
  return ancestors;
}
