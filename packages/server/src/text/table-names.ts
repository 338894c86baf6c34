import type { Named } from '@satchel/plugin';

const toSnakeCase = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('_');

/** `Sales 2026.csv` is `sales_2026`. */
export const getBaseTableName = (fileName: string) =>
  toSnakeCase(fileName.replace(/(?<=.)\.[^.]*$/, '')) ?? 'data';

/** Gives each of a file's `tables` its SQL name. `claimName` resolves clashes with other files. */
export function nameTables<Table extends { sheet: string }>(
  fileName: string,
  tables: Table[],
  claimName: (name: string) => string,
): Named<Table>[] {
  const baseName = getBaseTableName(fileName);
  return tables.map((table, index) => ({
    ...table,
    name: claimName(
      tables.length > 1 ? `${baseName}_${toSnakeCase(table.sheet) ?? index + 1}` : baseName,
    ),
  }));
}
