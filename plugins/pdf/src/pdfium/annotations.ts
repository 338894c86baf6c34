import { getCenterY, type Box, type Span } from '@satchel/layout';
import type { Page } from './document.ts';
import { direct, readBox, readFloat, readString, scratch } from './engine.ts';
import { readEntry, readFieldText } from './form-fields.ts';

const subtype = { link: 2, strikeOut: 12, popup: 16, widget: 20 };
const hiddenFlag = 1 << 1;

export interface Link {
  url: string;
  box: Box;
}

/** The content of a page that is outside its text layer. */
export interface Annotations {
  fields: Span[];
  comments: string[];
  links: Link[];
  /** The lines of strikeout annotations. */
  strikeLines: Box[];
}

export function readAnnotations({ handle, document }: Page): Annotations {
  const annotations: Annotations = { fields: [], comments: [], links: [], strikeLines: [] };
  for (let index = 0, count = direct.FPDFPage_GetAnnotCount(handle); index < count; index++) {
    const annotation = direct.FPDFPage_GetAnnot(handle, index);
    const type = direct.FPDFAnnot_GetSubtype(annotation);

    if (type !== subtype.popup && !(direct.FPDFAnnot_GetFlags(annotation) & hiddenFlag)) {
      const box = readBox((rect) => direct.FPDFAnnot_GetRect(annotation, rect));
      if (type === subtype.widget) {
        annotations.fields.push({ text: readFieldText(document.form, annotation), box });
      } else if (type === subtype.link) {
        const url = readUrl(document.handle, annotation);
        if (url) annotations.links.push({ url, box });
      } else {
        const comment = readEntry(annotation, 'Contents');
        if (comment) annotations.comments.push(comment);
        if (type === subtype.strikeOut)
          annotations.strikeLines.push(...readStrikeLines(annotation));
      }
    }
    direct.FPDFPage_CloseAnnot(annotation);
  }
  return annotations;
}

/** Returns the URL of the link `annotation`, or an empty string for a link within the document. */
function readUrl(document: number, annotation: number) {
  const action = direct.FPDFLink_GetAction(direct.FPDFAnnot_GetLink(annotation));
  if (!action) return '';
  return readString(
    (...buffer) => direct.FPDFAction_GetURIPath(document, action, ...buffer),
    'utf8',
  );
}

/** The annotation has a quadrilateral for each line of text that it covers. */
const readStrikeLines = (annotation: number): Box[] =>
  Array.from({ length: direct.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, index) => {
    direct.FPDFAnnot_GetAttachmentPoints(annotation, index, scratch);
    const [xs, ys] = [[0, 2, 4, 6].map(readFloat), [1, 3, 5, 7].map(readFloat)];
    const box = {
      left: Math.min(...xs),
      top: Math.max(...ys),
      right: Math.max(...xs),
      bottom: Math.min(...ys),
    };
    return { ...box, top: getCenterY(box), bottom: getCenterY(box) };
  });
