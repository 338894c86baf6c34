import { Refusal } from '@satchel/plugin';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { StagedFile } from '../../files/storage/staging.ts';
import { isOutage, toRefusal } from '../../runtime/refusals.ts';
import { findChats, type FoundChat } from '../formats/find-chats.ts';
import { openArchive } from './archive.ts';
import { sanitizeLabel } from './normalize.ts';
import { registerProject } from './projects.ts';
import type { ImportResult } from './result.ts';
import type { TransferContext } from '../context.ts';
import type { ImportRun } from './run.ts';
import { storeChat } from './store-chat.ts';

const progressMs = 500;

function incrementCounts<Key extends string>(counts: Partial<Record<Key, number>>, keys: Key[]) {
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1;
}

/** Imports every chat of an export. `result` is updated in place, so it is valid after a throw. */
export async function importArchive(
  context: TransferContext,
  run: ImportRun,
  upload: StagedFile & { name: string },
  result: ImportResult,
) {
  let publishedAt = -Infinity;
  function publishProgress(fraction: number, done = false) {
    if (!done && performance.now() - publishedAt < progressMs) return;
    publishedAt = performance.now();
    context.events.publish(`user:${run.ownerId}`, {
      type: 'import',
      importId: run.id,
      imported: result.chatIds.length,
      alreadyPresent: result.alreadyPresent,
      skipped: result.skipped.length,
      fraction,
      done,
    });
  }

  async function importFoundChat({ title, read }: FoundChat) {
    try {
      const chat = await read();
      const { chatId, alreadyPresent, files, notes } = await storeChat(context, run, chat);
      if (chat.project) await registerProject(context.db, run, chat, chatId);
      if (alreadyPresent) return void result.alreadyPresent++;
      (chat.project ? result.projectIds : result.chatIds).push(chatId);
      result.files += files;
      incrementCounts(result.filesAsNotes, notes);
      incrementCounts(result.omitted, chat.omissions ?? []);
    } catch (error) {
      run.signal.throwIfAborted();
      if (isOutage(error)) throw error;
      if (!(error instanceof Refusal)) context.log.error({ error }, 'a chat was not imported');
      result.skipped.push({ title: sanitizeLabel(title), reason: toRefusal(error).message });
    }
  }

  let fraction = 0;
  try {
    publishProgress(fraction);
    await using archive = await openArchive(context, upload, run.signal);
    for await (const found of findChats(archive.entries, context.limits)) {
      await importFoundChat(found);
      publishProgress((fraction = found.fraction));
      await yieldToRequests(null, { signal: run.signal });
    }
    fraction = 1;
  } catch (error) {
    run.signal.throwIfAborted();
    throw error;
  } finally {
    publishProgress(fraction, true);
  }
}
