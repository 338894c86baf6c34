import type { RunFormat } from '../content/paragraph-builder.ts';
import { getChild, getChildren, getText, indexBy, type XmlElement } from '../package/xml.ts';

export type TrackedChanges = ReturnType<typeof readTrackedChanges>;

/** Changes are listed at the top of the document. Markers in the text refer to them by id. */
export function readTrackedChanges(list: XmlElement | undefined) {
  const regions = indexBy(getChildren(list, 'changed-region'), 'id');
  const openFormats = new Map<string | undefined, RunFormat>();

  function getFormat(id: string | undefined): RunFormat {
    const [insertion, deletion] = ['insertion', 'deletion'].map((name) =>
      getChild(regions.get(id), name),
    );
    const getAuthor = (change: XmlElement) => getText(getChild(change, 'change-info', 'creator'));
    return {
      ...(insertion && { insertedBy: getAuthor(insertion) }),
      ...(deletion && { deletedBy: getAuthor(deletion) }),
    };
  }

  return {
    /** Handles a `change-start` or `change-end` marker. A range may span paragraphs. */
    toggleRange({ name, attributes: { 'change-id': id } }: XmlElement) {
      if (name === 'change-start') openFormats.set(id, getFormat(id));
      else openFormats.delete(id);
    },

    /** `format` with the revisions of all open ranges. */
    applyOpenRanges: (format: RunFormat) =>
      openFormats.values().reduce((result, revision) => ({ ...result, ...revision }), format),

    /** Returns the deleted content of a `change` marker only once, so that it cannot recurse. */
    consumeDeletion({ attributes: { 'change-id': id } }: XmlElement) {
      const deletion = { content: getChild(regions.get(id), 'deletion'), format: getFormat(id) };
      regions.delete(id);
      return deletion;
    },
  };
}
