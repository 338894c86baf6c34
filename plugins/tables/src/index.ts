import { definePlugin } from '@satchel/plugin';
import { describeTables } from './describe-tables.ts';
import { exportQuery, queryRows, sheetRows } from './procedures.ts';
import * as chatTasks from './tasks.ts';
import { plotChart, queryTables } from './tools.ts';

/** Runs SQL over the tables that any plugin reads, draws charts of it, and reads Parquet. */
export const tablesPlugin = () =>
  definePlugin({
    accepts: [
      {
        mediaType: 'application/vnd.apache.parquet',
        label: 'Parquet',
        extensions: ['parquet'],
        hasTables: true,
      },
    ],
    async *process({ bytes }) {
      yield* (await import('./parquet.ts')).extractParquet(bytes);
    },
    readTables: async ({ bytes }, { tables }) => [
      await (await import('./parquet.ts')).readParquetTable(bytes, tables?.[0]),
    ],

    when: (model) => model.tools,
    describeTables,
    tools: { query_tables: queryTables, plot_chart: plotChart },
    chatTasks: { ...chatTasks },
    procedures: { sheetRows, queryRows, exportQuery },
  });
