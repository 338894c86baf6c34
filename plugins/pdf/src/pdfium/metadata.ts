import type { Bookmark, Outline } from '../outline.ts';
import type { Document } from './document.ts';
import { pdfium, readString } from './engine.ts';

const maxBookmarkCount = 300;
const maxHeadingCount = 2000;
const maxLevel = 3;
const maxTitleLength = 200;
const xfaForm = 2;

interface BookmarkEntry {
  bookmark: number;
  level: number;
}

const truncateTitle = (text: string) => text.slice(0, maxTitleLength).toWellFormed();

/**
 * Lists the maximum number of bookmark levels within the limit, so that a long book retains all of
 * its chapters.
 */
function selectLevels<Entry>(listEntries: (levelCount: number) => Entry[], maxCount: number) {
  let levelCount = maxLevel;
  let entries = listEntries(levelCount);
  while (entries.length > maxCount && levelCount > 1) entries = listEntries(--levelCount);
  return { entries: entries.slice(0, maxCount), hasMore: levelCount < maxLevel };
}

/** Returns the bookmarks for heading paths, and the shorter `outline` that is stored with the file. */
export function readContents({ handle, pageCount }: Document): {
  bookmarks: Bookmark[];
  outline: Outline;
} {
  const all = selectLevels((levelCount) => listBookmarks(handle, levelCount), maxHeadingCount);
  const bookmarks = all.entries.map((entry) => readBookmark(handle, entry));
  const listed = selectLevels(
    (levelCount) => bookmarks.filter(({ level }) => level <= levelCount),
    maxBookmarkCount,
  );
  const hasDeeperLevel = all.entries.some(
    ({ bookmark, level }) =>
      level === maxLevel && pdfium.FPDFBookmark_GetFirstChild(handle, bookmark),
  );
  const hasMore = all.hasMore || listed.hasMore || hasDeeperLevel;
  const title = truncateTitle(
    readString((...buffer) => pdfium.FPDF_GetMetaText(handle, 'Title', ...buffer)),
  );
  return {
    bookmarks,
    outline: { pageCount, title: title || null, bookmarks: listed.entries, hasMore },
  };
}

function readBookmark(document: number, { bookmark, level }: BookmarkEntry): Bookmark {
  const title = readString((...buffer) => pdfium.FPDFBookmark_GetTitle(bookmark, ...buffer));
  const destination = pdfium.FPDFBookmark_GetDest(document, bookmark);
  const page = pdfium.FPDFDest_GetDestPageIndex(document, destination) + 1;
  return { title: truncateTitle(title), level, page: page || null };
}

/** Stops after `maxHeadingCount + 1` entries, which also ends a cyclic list. */
function listBookmarks(document: number, levelCount: number) {
  function* listChildren(parent: number, level: number): Generator<BookmarkEntry> {
    let bookmark = pdfium.FPDFBookmark_GetFirstChild(document, parent);
    for (; bookmark; bookmark = pdfium.FPDFBookmark_GetNextSibling(document, bookmark)) {
      yield { bookmark, level };
      if (level < levelCount) yield* listChildren(bookmark, level + 1);
    }
  }
  return [...listChildren(0, 1).take(maxHeadingCount + 1)];
}

/** Returns notes on document-level content that is outside the pages. */
export function readDocumentNotes({ handle }: Document): string[] {
  if (pdfium.FPDF_GetFormType(handle) !== xfaForm) return [];
  return ['It is an XFA form, whose fields were not read. Print it to PDF to include them.'];
}
