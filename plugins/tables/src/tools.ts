import { defineTool, Refusal } from '@satchel/plugin';
import { z } from 'zod';
import { formatRow, formatRowCount } from './describe-tables.ts';
import { chartTask, queryTask } from './tasks.ts';

const maxShownRows = 200;
/** A saved result is for the user, so the model needs only a sample of it. */
const maxShownSavedRows = 10;
/** Digits and separators take more tokens than prose. */
const charsPerToken = 2;

const formatNotes = (notes: string[]) => notes.map((note) => `[${note}]`);

export const queryTables = defineTool({
  description:
    'Runs one DuckDB SELECT over every row of the attached CSV, JSON Lines, Parquet and spreadsheet files. Use it for any count, sum, filter or join. SHOW TABLES lists the tables. The person sees the SQL and the whole result.',
  input: z.object({
    sql: z.string(),
    saveAs: z.string().nullish().describe('Gives the person every row as this .csv or .xlsx file'),
  }),
  isReadOnly: true,

  async run({ sql, saveAs }, { files, maxTokens }) {
    const format = saveAs ? getOutputFormat(saveAs) : undefined;
    const limit = format ? maxShownSavedRows : maxShownRows;
    const result = await files.runChatTask(queryTask, { sql, limit, format });
    const { columns, totalCount, rows, bytes } = result;
    const header = formatRow(columns.map(({ name }) => name));
    const notes = formatNotes(result.notes);

    let freeChars = maxTokens * charsPerToken - [header, ...notes].join('\n').length;
    const lines = rows
      .map(formatRow)
      .filter((line, index) => (freeChars -= line.length + 1) >= 0 || !index);
    const omission =
      lines.length < totalCount ? `, of which the first ${lines.length} are shown` : '';
    const count = `[${formatRowCount(totalCount)}${omission}.]`;
    return {
      text: [count, header, ...lines, ...notes].join('\n'),
      ...(saveAs && bytes && { attachment: { name: saveAs, bytes } }),
    };
  },
});

function getOutputFormat(name: string) {
  const format = (['csv', 'xlsx'] as const).find((end) => name.toLowerCase().endsWith(`.${end}`));
  if (!format) throw new Refusal('bad_request', 'saveAs must end in .csv or .xlsx.');
  return format;
}

/** Small models often send a nested object as a string of JSON. */
function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export const plotChart = defineTool({
  description:
    'Draws the result of a SELECT, as in query_tables, and shows the chart to the person.',
  input: z.object({
    sql: z.string(),
    spec: z
      .preprocess(parseIfJson, z.looseObject({}))
      .describe('A Vega-Lite spec without data. Its fields are the columns of the result'),
  }),

  async run({ sql, spec }, { files }) {
    const { totalCount, notes, warnings, png } = await files.runChatTask(chartTask, { sql, spec });
    const title = typeof spec.title === 'string' ? spec.title.replace(/[\\/]/g, '-') : '';
    return {
      text: formatNotes([`Drew ${formatRowCount(totalCount)}.`, ...warnings, ...notes]).join('\n'),
      attachment: { name: `${title.trim() || 'chart'}.png`, bytes: png },
    };
  },
});
