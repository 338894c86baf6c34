export { formatCounter } from './counter.ts';
export { findHeaderIndex, maxTitleRows } from './header-row.ts';
export { createImageRegistry, type ImageRegistry } from './image-registry.ts';
export { createDocumentReader, type DocumentContent } from './reader.ts';
export { formatMergedCell, formatTable, type TableCell } from './spanned-table.ts';
export { formatSpans, type Span, type SpanFormat } from './spans.ts';
