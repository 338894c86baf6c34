export type { Cell, Grid, GridRow } from './grid.ts';
export type { GridLayout } from './analyze-grid.ts';
export { createGridTable, type GridTable } from './grid-table.ts';
export { listTableNotes } from './notes.ts';
export { isHeader } from './header.ts';
export { createNameClaimer } from './unique-names.ts';
