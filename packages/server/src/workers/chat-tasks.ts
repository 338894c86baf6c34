import { Refusal, type Plugin, type Table, type TableFile } from '@satchel/plugin';
import { createNameClaimer } from '@satchel/plugin/tables';
import { nameTables } from '../text/table-names.ts';
import { loadFile } from './load-file.ts';
import type { TableSource, ChatTaskStep, WorkerInput, WorkerMethods } from './protocol.ts';

/** Runs a chat task as a coroutine, which is suspended while the server stages a file for it. */
export function createChatTaskMethods(
  plugins: Record<string, Plugin>,
): Pick<WorkerMethods, 'startChatTask' | 'resumeChatTask'> {
  let step = Promise.withResolvers<ChatTaskStep>();
  let stagedInput = Promise.withResolvers<WorkerInput | undefined>();

  async function readTables({ id, tables, options }: TableSource) {
    stagedInput = Promise.withResolvers();
    step.resolve({ neededId: id });
    const input = await stagedInput.promise;
    if (!input) throw new Refusal('gone', "It is no longer in the server's storage.");
    const plugin = plugins[input.pluginId];
    return (
      (await plugin?.readTables?.(await loadFile(plugins, input), { ...options, tables })) ?? []
    );
  }

  function openFiles(sources: TableSource[]) {
    const claimName = createNameClaimer(sources.flatMap(({ names }) => names));

    function addNames({ name, names }: TableSource, tables: Table[]) {
      const sheets = tables.map((table) => ({ ...table, sheet: table.summary.sheet }));
      // The server reserves only one name for a file whose sheets it does not know.
      const reservedNames = tables.length === names.length ? [...names] : [];
      return nameTables(name, sheets, (table) => reservedNames.shift() ?? claimName(table));
    }

    return sources.map((source): TableFile => ({
      cacheKey: JSON.stringify([source.id, source.extractionId, source.names]),
      name: source.name,
      tables: source.tables,
      readTables: async () => addNames(source, await readTables(source)),
    }));
  }

  return {
    startChatTask({ pluginId, taskName, sources, input }) {
      const task = plugins[pluginId]?.chatTasks?.[taskName];
      if (!task) throw new Error(`The plugin ${pluginId} has no chat task ${taskName}.`);
      step = Promise.withResolvers();
      task.runInChat(input, openFiles(sources)).then(
        (output) => step.resolve({ output }),
        (error: unknown) => step.reject(error),
      );
      return step.promise;
    },

    resumeChatTask(input) {
      step = Promise.withResolvers();
      stagedInput.resolve(input);
      return step.promise;
    },
  };
}
