import { defineTool, type ServedTool, type ToolContext } from '@satchel/plugin';
import { z } from 'zod';
import { isAvailable, selectScopeAttachments } from '../files/attachments/find.ts';
import { nameBranchTables } from '../files/tables.ts';
import { formatListItem } from '../prompt/project.ts';
import { collectTools } from '../prompt/settings.ts';
import { createKeyedQueue } from '../runtime/concurrency.ts';
import { toRefusal } from '../runtime/refusals.ts';
import { callWithTimeout } from '../runtime/timeouts.ts';
import { openChatFiles } from './chat-files.ts';
import type { ReplyContext } from './context.ts';

const maxResultTokens = 12_000;
const filesPerPage = 100;
const maxParallelCallsPerUser = 2;
const enqueueCall = createKeyedQueue(maxParallelCallsPerUser);
/** The caller's model is unknown, so it is given images and left to decide. */
const model = { vision: true, tools: true, hasViewer: false };

/** Returns the read-only tools of chats, bound to all the files of `ownerId`, for another program. */
export function createServedTools(context: ReplyContext, ownerId: string, signal: AbortSignal) {
  const { db, registry, limits, log } = context;
  const scope = { chat: { id: '', ownerId }, isLibrary: true };

  const listFiles = defineTool({
    description: "Lists the user's stored files, newest first, with the ids for the other tools.",
    input: z.object({
      query: z.string().max(200).optional().describe('A part of the name'),
      cursor: z.int().min(0).optional(),
    }),
    isReadOnly: true,
    async run({ query = '', cursor = 0 }) {
      const all = (await selectScopeAttachments(db, scope)).filter(isAvailable);
      const tablesById = nameBranchTables(registry, all, all);
      const matches = all.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()));
      const end = cursor + filesPerPage;
      const lines = matches
        .toReversed()
        .slice(cursor, end)
        .map(({ id, name, extraction: { unit, sectionCount } }) => {
          const tableNames = tablesById.get(id)?.sources.flatMap(({ names }) => names) ?? [];
          return formatListItem({ id, name, unit, sectionCount, tableNames });
        });
      const continuation = end < matches.length ? ` For more, call again with cursor ${end}.` : '';
      return { text: [`[Files: ${matches.length}.${continuation}]`, ...lines].join('\n') };
    },
  });

  const createToolContext = (signal: AbortSignal): ToolContext => ({
    files: openChatFiles(context, { ...scope, signal }),
    model,
    maxTokens: maxResultTokens,
    signal,
    askViewer: () => Promise.reject(new Error('askViewer requires model.hasViewer')),
  });

  const tools = { list_files: listFiles, ...collectTools(registry.getPluginsForModel(model)) };
  return Object.fromEntries(
    Object.entries(tools)
      .filter(([, { isReadOnly }]) => isReadOnly)
      .map(([name, tool]): [string, ServedTool] => {
        const runTool = (input: unknown) =>
          callWithTimeout('It', (signal) => tool.run(input as never, createToolContext(signal)), {
            timeoutMs: limits.toolTimeoutMs,
            signal,
          }).catch((error: unknown) => {
            const refusal = toRefusal(error);
            if (refusal !== error) log.warn({ error, tool: name }, 'a tool failed');
            throw refusal;
          });
        const run = (input: unknown) => enqueueCall(ownerId, () => runTool(input));
        return [name, { description: tool.description, input: tool.input, run }];
      }),
  );
}
