import { markdown } from '@satchel/plugin';
import type { Part } from '../package/part.ts';
import { findAll, getChild, getChildren, getText, type XmlElement } from '../package/xml.ts';
import { parseReference } from '../sheets/references.ts';
import { formatLink, updateCell, type Sheet } from '../sheets/sheet.ts';
import { readRichText } from './styles.ts';

/** Adds the links, comments and check boxes of a worksheet to its cells. */
export function annotateCells(sheet: Sheet, root: XmlElement, part: Part) {
  for (const { attributes } of getChildren(getChild(root, 'hyperlinks'))) {
    const { row, column } = parseReference(attributes.ref ?? '');
    updateCell(sheet, row, column, (text) => formatLink(text, part.getUrl(attributes.id)));
  }

  for (const list of part.listRelated('comments')) {
    const authors = findAll(list.readXml(), 'author').map(getText);
    for (const comment of findAll(list.readXml(), 'comment')) {
      const { row, column } = parseReference(comment.attributes.ref ?? '');
      const body = readRichText(getChild(comment, 'text'))
        .map(({ text }) => text)
        .join('');
      // A threaded comment is duplicated as a legacy comment, prefixed with a notice for older
      // Excel versions.
      const author = authors[Number(comment.attributes.authorId)] ?? '';
      const isThreaded = author.startsWith('tc=');
      const text = isThreaded
        ? body.replace(/^\[[^]*?linkid=\d+\s*\S+/, '')
        : body.replace(`${author}:`, '');
      updateCell(
        sheet,
        row,
        column,
        (value) => `${value} ${markdown.comment(text, isThreaded ? '' : author)}`,
      );
    }
  }

  for (const shape of part
    .listRelated('vmlDrawing')
    .flatMap((drawing) => findAll(drawing.readXml(), 'shape'))) {
    const data = getChild(shape, 'ClientData');
    if (!/^(Checkbox|Radio)$/.test(data?.attributes.ObjectType ?? '')) continue;
    // The anchor's values start with the left column, its offset and the top row.
    const [column = 0, , row = 0] = getText(getChild(data, 'Anchor')).split(',').map(Number);
    const box = markdown.checkBox(getText(getChild(data, 'Checked')).trim() === '1');
    updateCell(
      sheet,
      row,
      column,
      (text) => `${text} ${box} ${markdown.oneLine(getText(getChild(shape, 'textbox')))}`,
    );
  }
}
