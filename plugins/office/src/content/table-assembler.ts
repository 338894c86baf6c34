import type { Block, Cell } from './blocks.ts';

/** A cell definition in RTF and DOC, which store cell edges instead of a column grid. */
export interface CellDefinition extends Pick<Cell, 'mergedInto'> {
  /** The position of the cell's right edge, in twips. */
  rightEdge: number;
}

interface OpenTable {
  rows: { cells: Block[][]; definitions: CellDefinition[] }[];
  cells: Block[][];
  blocks: Block[];
}

/**
 * Edges within this distance are merged into one column boundary, since rows are often slightly
 * misaligned.
 */
const edgeToleranceTwips = 120;
const maxDepth = 32;

/** Builds nested tables from a flat sequence of paragraphs that each state their table depth. */
export function createTableAssembler() {
  const body: Block[] = [];
  const openTables: OpenTable[] = [];

  function enterDepth(depth: number) {
    for (let table; openTables.length > depth && (table = openTables.pop());) {
      // The text of an unterminated row is retained.
      const blocks = [{ rows: layOutRows(table.rows) }, ...table.cells.flat(), ...table.blocks];
      for (const block of blocks) (openTables.at(-1)?.blocks ?? body).push(block);
    }
    while (openTables.length < Math.min(depth, maxDepth))
      openTables.push({ rows: [], cells: [], blocks: [] });
    return openTables.at(-1);
  }

  return {
    addBlocks: (depth: number, blocks: Block[]) =>
      void (enterDepth(depth)?.blocks ?? body).push(...blocks),
    endCell(depth: number) {
      const table = enterDepth(depth);
      table?.cells.push(table.blocks.splice(0));
    },
    endRow(depth: number, definitions: CellDefinition[]) {
      const table = enterDepth(depth);
      table?.rows.push({ cells: table.cells.splice(0), definitions });
    },
    finish() {
      enterDepth(0);
      return body;
    },
  };
}

function layOutRows(rows: OpenTable['rows']): Cell[][] {
  // Excludes each row's last edge, which is the row's width and not a column boundary.
  const innerEdges = rows.flatMap(({ definitions }) =>
    definitions.slice(0, -1).map((cell) => cell.rightEdge),
  );
  const boundaries = innerEdges
    .sort((a, b) => a - b)
    .filter((edge, index, edges) => edge - (edges[index - 1] ?? -Infinity) > edgeToleranceTwips);
  const isUniform = rows.every(({ cells }) => cells.length === rows[0]?.cells.length);

  return rows.map(({ cells, definitions }) => {
    let column = 0;
    return cells.map((blocks, index) => {
      const { rightEdge = -Infinity, mergedInto } = definitions[index] ?? {};
      const isLast = index === definitions.length - 1;
      const passedCount = boundaries.filter(
        (edge) => edge <= rightEdge - (isLast ? edgeToleranceTwips : 0),
      ).length;
      const columnSpan = isUniform ? 1 : Math.max(1, passedCount + Number(isLast) - column);
      column += columnSpan;
      return { blocks, columnSpan, mergedInto };
    });
  });
}
