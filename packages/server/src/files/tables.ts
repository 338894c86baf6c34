import { Refusal, type AttachmentInfo, type TableSummary, type ChatTask } from '@satchel/plugin';
import { createNameClaimer } from '@satchel/plugin/tables';
import { basename } from 'node:path/posix';
import type { Extraction } from '../db/schema/files.ts';
import type { Registry } from '../plugins/registry.ts';
import { getBaseTableName, nameTables } from '../text/table-names.ts';
import type { EntryTables, TableSource } from '../workers/protocol.ts';
import { leaseWorker } from '../workers/session.ts';
import { isAvailable, selectScopeAttachments, type AttachmentScope } from './attachments/find.ts';
import type { FileContext } from './context.ts';
import { formatEntryId, parseEntryId } from './entries/ids.ts';
import { openEntry } from './entries/open.ts';
import { entryTablesMetadataKey, tablesMetadataKey } from './extraction/progress.ts';
import { stageContent } from './stored-content.ts';

type FileReference = Pick<AttachmentInfo, 'id' | 'name' | 'mediaType'>;
type NamedSource = Omit<TableSource, 'extractionId' | 'options'> & Pick<Extraction, 'metadata'>;

export interface TableScope extends AttachmentScope {
  attachments?: FileReference[];
  /** Restricts the task to one attachment or entry. */
  onlyId?: string;
  signal?: AbortSignal;
}

/**
 * Names the tables of a branch's `files`, which are in message order. A file whose tables are
 * unknown, because it is old or deleted, reserves its base name, so that later names never shift.
 */
export function nameBranchTables(
  registry: Registry,
  files: FileReference[],
  available: { id: string; extraction: Pick<Extraction, 'metadata'> }[],
) {
  const claimName = createNameClaimer();
  const metadataById = new Map(available.map(({ id, extraction }) => [id, extraction.metadata]));
  const tablesById = new Map<string, { tables: TableSource['tables']; sources: NamedSource[] }>();

  function nameSource(id: string, name: string, stored?: TableSummary[], metadata = {}) {
    const tables = stored && nameTables(name, stored, claimName);
    const names = tables?.map((table) => table.name) ?? [claimName(getBaseTableName(name))];
    return { id, name, tables, names, metadata };
  }

  for (const { id, name, mediaType } of files) {
    if (tablesById.has(id)) continue;
    const metadata = metadataById.get(id);
    const ownTables = metadata?.[tablesMetadataKey] as TableSummary[] | undefined;
    const entryTables = (metadata?.[entryTablesMetadataKey] ?? []) as EntryTables[];
    const sources = [
      ...(registry.hasTables(mediaType) ? [nameSource(id, name, ownTables, metadata)] : []),
      ...entryTables.map(({ index, path, tables, metadata }) =>
        nameSource(
          formatEntryId(id, index),
          basename(path),
          tables.map((table) => ({ ...table, entryPath: path })),
          metadata,
        ),
      ),
    ];
    tablesById.set(id, { tables: sources.flatMap(({ tables = [] }) => tables), sources });
  }
  return tablesById;
}

/** Runs `task` in a worker, and stages each file only when the task asks for it. */
export async function runChatTask<Input, Output>(
  context: FileContext,
  scope: TableScope,
  task: ChatTask<Input, Output>,
  input: Input,
) {
  const { db, registry, workers } = context;
  const { chat, onlyId, signal } = scope;
  const onlyIds = onlyId ? [parseEntryId(onlyId).attachmentId] : undefined;
  const rows = await selectScopeAttachments(db, scope, onlyIds);
  // A project's files precede the chat's in the prompt, so they are named first.
  const { own = [], inherited = [] } = Object.groupBy(rows, ({ chatId }) =>
    chatId === chat.id ? 'own' : 'inherited',
  );
  const files = onlyId ? rows : [...inherited, ...(scope.attachments ?? own)];
  const attachments = new Map(rows.filter(isAvailable).map((row) => [row.id, row]));
  const named = nameBranchTables(registry, files, [...attachments.values()]);
  const sources = [...named].flatMap(([id, { sources }]): TableSource[] => {
    const extraction = attachments.get(id)?.extraction;
    if (!extraction) return [];
    return sources
      .filter((source) => !onlyId || onlyId === id || onlyId === source.id)
      .map(({ metadata, ...source }) => {
        const encoding = (source.id === id && extraction.requestedEncoding) || undefined;
        return { ...source, extractionId: extraction.id, options: { metadata, encoding } };
      });
  });

  function findSource(id: string) {
    const { attachmentId, entryIndex } = parseEntryId(id);
    const attachment = attachments.get(attachmentId);
    if (!attachment || entryIndex === undefined) return attachment;
    return openEntry(context, attachment, entryIndex);
  }

  const { pluginId, taskName } = registry.locateTask(task);
  using lease = await leaseWorker(workers, {
    userId: chat.ownerId,
    pluginId,
    signal,
    usesCache: true,
  });
  let step = await lease.worker.call('startChatTask', { pluginId, taskName, sources, input });
  while ('neededId' in step) {
    const attachment = await findSource(step.neededId);
    await using staged =
      attachment &&
      (await stageContent(
        context,
        attachment,
        registry.requirePluginId(attachment.extraction),
      ).catch((error: unknown) => {
        if (error instanceof Refusal && error.reason === 'gone') return undefined;
        throw error;
      }));
    step = await lease.worker.call('resumeChatTask', staged?.input);
  }
  return step.output as Output;
}
