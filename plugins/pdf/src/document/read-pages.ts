import { formatElements, type PageElement } from '@satchel/layout';
import type { Section } from '@satchel/plugin';
import type { Bookmark } from '../outline.ts';
import type { Document } from '../pdfium/document.ts';
import type { TextLayer } from '../text-layer/extract-page.ts';
import { extractPages } from '../text-layer/extract-pages.ts';
import { repeatTableHeader } from './continued-tables.ts';
import { advanceHeadings, createRunningHeaderFilter, type OpenHeading } from './heading-paths.ts';

const imageNote = 'This page has a picture, which the text leaves out.';
const illustrationNotes = {
  drawing: 'This page has a chart or drawing, of which the text has only the labels.',
  image: imageNote,
  backdrop: imageNote,
};

/** A page with the state inherited from preceding pages. */
export interface DocumentPage extends TextLayer {
  /** The section built from the text layer. */
  section: Section;
  /** Builds the section from other elements, such as those of OCR. */
  createSection(elements: PageElement[]): Section;
}

/**
 * Yields the pages from 1 to `pageCount`. Headings and table headers are inherited from earlier
 * pages, so a resumed extraction must also start at page 1.
 */
export async function* readPages(
  document: Document,
  allBookmarks: Bookmark[],
  pageCount: number,
  signal: AbortSignal,
): AsyncGenerator<DocumentPage> {
  const bookmarksByPage = Map.groupBy(allBookmarks, ({ page }) => page);
  const filterRunningHeaders = createRunningHeaderFilter();
  let openHeadings: OpenHeading[] = [];
  let previousElements: PageElement[] = [];

  for await (const [number, layer] of extractPages(document, pageCount)) {
    signal.throwIfAborted();
    const bookmarks = bookmarksByPage.get(number) ?? [];
    const inheritedHeadings = openHeadings;
    function createSection(elements: PageElement[]): Section {
      const { path } = advanceHeadings(inheritedHeadings, bookmarks, elements);
      const text = formatElements(elements);
      return {
        kind: 'section',
        number,
        label: `Page ${number}`,
        text,
        ...(path.length && { headingPath: path }),
      };
    }

    const elements = repeatTableHeader(filterRunningHeaders(layer.elements), previousElements);
    const note = layer.illustration && illustrationNotes[layer.illustration];
    yield { ...layer, elements, section: { ...createSection(elements), note }, createSection };

    const reliableElements = layer.defect === 'garbled' ? [] : elements;
    openHeadings = advanceHeadings(inheritedHeadings, bookmarks, reliableElements).open;
    previousElements = reliableElements;
  }
}
