import { canReadProject } from '../../auth/access.ts';
import type { Orm } from '../../db/database.ts';
import { isAvailable, selectAttachments } from '../../files/attachments/find.ts';
import { isUuid } from '../../runtime/ids.ts';
import type { ImportedChat, ImportedFile } from '../imported-chat.ts';
import type { ImportedProject, ImportRun } from './run.ts';

/** An import preserves both fields, so they also identify a file that an earlier import stored. */
const getFileKey = ({ name, createdAt }: ImportedFile) => JSON.stringify([name, createdAt]);

/** Records that the project `source` is stored as `id`, for the chats that follow it in `run`. */
export async function registerProject(db: Orm, run: ImportRun, source: ImportedChat, id: string) {
  const storedByKey = Map.groupBy(await selectAttachments(db, id), getFileKey);
  const fileIds = new Map<string, string>();
  for (const file of source.files ?? []) {
    const stored = storedByKey.get(getFileKey(file))?.shift();
    if (stored && file.id) fileIds.set(file.id, stored.id);
  }
  if (source.id) run.projects.set(source.id, { id, fileIds });
}

/** Finds a chat's project in the export, or else among the projects that the user may read. */
export async function resolveProject(
  db: Orm,
  run: ImportRun,
  sourceId: string | undefined,
): Promise<ImportedProject | undefined> {
  const imported = run.projects.get(sourceId ?? '');
  if (imported || !isUuid(sourceId)) return imported;
  const isReadable = await canReadProject(db, run.ownerId, sourceId);
  return isReadable ? { id: sourceId, fileIds: new Map() } : undefined;
}

/** Loads, by source id, those of `files` that belong to `project` and so have no bytes in a chat. */
export async function loadProjectFiles(db: Orm, project: ImportedProject, files: ImportedFile[]) {
  const sourceIds = files.flatMap(({ id, bytes }) => (id && !bytes ? id : []));
  const toStoredId = (sourceId: string) => project.fileIds.get(sourceId) ?? sourceId;
  const rows = sourceIds.length
    ? await selectAttachments(db, project.id, [...new Set(sourceIds.map(toStoredId))])
    : [];
  const rowsById = new Map(rows.filter(isAvailable).map((row) => [row.id, row]));
  return new Map(sourceIds.map((id) => [id, rowsById.get(toStoredId(id))]));
}
