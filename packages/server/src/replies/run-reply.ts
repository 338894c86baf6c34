import { and, eq } from 'drizzle-orm';
import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadBranch } from '../chats/branches.ts';
import { buildContentColumns } from '../chats/message-content.ts';
import { withAsyncCommit, type Orm } from '../db/database.ts';
import { messages, type Message, type ReplyFailure } from '../db/schema/chats.ts';
import { isOutage, toRefusal } from '../runtime/refusals.ts';
import { getBackoffMs, withRetries } from '../runtime/retry.ts';
import { sanitizeJson } from '../text/sanitize.ts';
import type { ActiveReply } from './active-reply.ts';
import type { ReplyContext, ReplyPlan } from './context.ts';
import { generateReply } from './generate-reply.ts';
import { ModelFailure } from './model-call.ts';
import { interruption } from './stop-reply.ts';
import { generateTitle } from './titles.ts';

// Only checkpointed text survives a crash and reaches subscribers on other servers.
const checkpointMs = 800;
const subscribedCheckpointMs = 150;
/** 3,000 attempts at about one per second cover an outage of about an hour. */
const maxSaveAttempts = 3000;

/** Generates `reply` to completion, with or without subscribers. Never throws. */
export async function runReply(context: ReplyContext, reply: ActiveReply, plan: ReplyPlan) {
  const { db, events, log, metrics, shutdownSignal } = context;
  const stopReplyTimer = metrics.replySeconds.startTimer();
  const stopFirstOutputTimer = metrics.firstOutputSeconds.startTimer();
  using firstOutput = events.subscribe(`reply:${reply.id}`, () => {
    if (!reply.parts.length) return;
    stopFirstOutputTimer();
    firstOutput[Symbol.dispose]();
  });
  let intervalMs = checkpointMs;
  using _shutdown = addAbortListener(shutdownSignal, () => reply.stop(interruption));
  using _requests = events.subscribe(`writer:${reply.id}`, (request) => {
    if (request === 'stop') reply.stop();
    else intervalMs = subscribedCheckpointMs;
  });
  using _deletion = events.subscribe(`user:${reply.ownerId}`, (change) => {
    if (change.type === 'chat' && change.deleted && change.chatId === reply.chatId) reply.stop();
    if (change.type === 'project' && change.isRevoked && change.projectId === plan.project?.id)
      reply.stop();
  });
  using _revocation = events.subscribe('credentials-revoked', (userId) => {
    if (userId === reply.ownerId) reply.stop();
  });
  const generation = new AbortController();
  void saveCheckpoints(context, reply, () =>
    sleep(intervalMs, true, generation).catch(() => false),
  );

  let outcome: Pick<Message, 'status' | 'failure'> = { status: 'done', failure: null };
  try {
    const history = (await loadBranch(db, reply.chatId, reply.id)).slice(0, -1);
    await generateReply(context, reply, plan, history);
    const { titleModel } = plan;
    if (titleModel && history.length === 1) void generateTitle(context, reply, titleModel, history);
  } catch (error) {
    const failure = sanitizeJson(toReplyFailure(error));
    outcome = { status: 'failed', failure };
    const details = {
      replyId: reply.id,
      kind: failure.kind,
      error: error instanceof ModelFailure ? undefined : error,
    };
    if (!reply.signal.aborted) log.warn(details, 'a reply failed');
  }
  if (reply.signal.aborted)
    outcome = {
      status: 'stopped',
      failure: reply.signal.reason === interruption ? interruption : null,
    };
  generation.abort();
  stopReplyTimer({ status: outcome.status });

  await saveOutcome(context, reply, {
    ...outcome,
    ...buildContentColumns(reply.parts),
    usage: reply.usage,
    omissions: reply.omissions,
  });
  context.activeReplies.delete(reply.id);
  events.publish(`reply:${reply.id}`, null);
  events.publish(`user:${reply.ownerId}`, { type: 'chat', chatId: reply.chatId });
}

type ReplyChange = Partial<typeof messages.$inferInsert>;

/** Returns no row if the chat was deleted, or if another server has ended the reply. */
const updateReply = (db: Orm, { id }: ActiveReply, change: ReplyChange) =>
  db
    .update(messages)
    .set(change)
    .where(and(eq(messages.id, id), eq(messages.status, 'streaming')))
    .returning({ id: messages.id });

/**
 * Saves the reply's outcome, retrying during an outage. If all attempts fail, recovery marks the
 * reply as interrupted.
 */
const saveOutcome = (
  { db, log, shutdownSignal }: ReplyContext,
  reply: ActiveReply,
  outcome: ReplyChange,
) =>
  withRetries(() => updateReply(db, reply, outcome), {
    maxAttempts: maxSaveAttempts,
    signal: shutdownSignal,
    shouldRetry(error, attempt) {
      if (attempt === 1) log.warn({ error, replyId: reply.id }, 'a reply could not be saved');
      return (isOutage(error) || attempt < 3) && getBackoffMs(Math.min(attempt, 2));
    },
  }).catch(() => {});

async function saveCheckpoints(
  { db, events }: ReplyContext,
  reply: ActiveReply,
  waitForNextCheckpoint: () => Promise<boolean>,
) {
  for (let savedVersion = 0; await waitForNextCheckpoint();) {
    const version = reply.getVersion();
    if (version === savedVersion) continue;
    const saving = withAsyncCommit(db, (tx) => updateReply(tx, reply, { parts: reply.parts }));
    const rows = await saving.catch(() => undefined);
    if (!rows) continue;
    if (!rows.length) return reply.stop();
    savedVersion = version;
    events.publish(`reply:${reply.id}`, null);
  }
}

function toReplyFailure(error: unknown): ReplyFailure {
  if (error instanceof ModelFailure) return { kind: error.kind, message: error.message };
  return { kind: isOutage(error) ? 'temporary' : 'permanent', message: toRefusal(error).message };
}
