/** The subset of `DataTransfer` that a paste needs. */
export interface ClipboardContent {
  types: readonly string[];
  files: Iterable<File>;
  getData(type: string): string;
}

/** A paste of at least this many characters becomes a file. */
const longPasteLength = 10_000;

export function parsePaste(clipboard: ClipboardContent) {
  const text = clipboard.getData('text/plain');
  // Office adds a rendered image of copied text to the clipboard, which must be ignored. The text
  // of a copied image is at most its URL, and that of a copied file is its name.
  const isFormattedText =
    clipboard.types.some((type) => type === 'text/html' || type === 'text/rtf') &&
    !/^\s*((https?|data|blob|file):\S+\s*)?$/.test(text);
  return {
    text,
    files: isFormattedText ? [] : [...clipboard.files],
    isLong: text.length >= longPasteLength,
  };
}
