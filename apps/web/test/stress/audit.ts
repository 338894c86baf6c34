import { strict as assert } from 'node:assert';
import { globSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getRefusalReason } from '../../../../packages/server/test/user.ts';
import { images } from './samples.ts';
import { buildLongLines, buildQuery, computeDigest } from './uploads.ts';
import { buildReplyChunks } from './virtual-user.ts';
import { waitUntil } from './timing.ts';

const getMessageText = ({ parts }) => parts.map((part) => part.text ?? '').join('');
const downloadDigest = async (chat, id) => computeDigest(await (await chat.download(id)).bytes());

/** Verifies a chat against the acknowledged operations, and returns the ids of its files. */
export async function auditChat(owner, otherUser, record) {
  const { id: chatId, isDeleted, files, messages, snapshots } = record;
  const chat = owner.openChat(chatId);
  assert.equal(await getRefusalReason(otherUser.openChat(chatId).get()), 'not_found');
  for (const snapshot of snapshots) await auditSnapshot(otherUser, record, snapshot);
  if (isDeleted) {
    assert.equal(await getRefusalReason(chat.get()), 'not_found', 'A deleted chat is back.');
    return [];
  }
  const fileIds = await auditFiles(owner, otherUser, record);
  for (const { marker, messageId, hasTable } of files) {
    if (!hasTable || !messageId) continue;
    const { sql, expectedRows } = buildQuery(marker);
    const { rows } = await owner.trpc.attachments.tables.queryRows.query({
      chatId,
      messageId,
      sql,
    });
    assert.deepEqual(rows, expectedRows, `${sql} returned other rows.`);
  }

  await waitUntil('no reply is stuck', async () =>
    (await chat.get()).messages.every(({ status }) => status !== 'streaming'),
  );
  for (const { messageId, replyId, text, attachmentIds, marker, seen } of messages) {
    await owner.trpc.chats.selectBranch.mutate({ chatId, messageId });
    const branch = (await chat.get()).messages;
    const [message, reply] = [messageId, replyId].map((expected) =>
      branch.find(({ id }) => id === expected),
    );
    assert.equal(getMessageText(message), text);
    assert.deepEqual(
      message.parts.flatMap(({ id }) => id ?? []),
      attachmentIds,
    );
    for (const id of [
      ...message.siblingIds,
      ...branch.flatMap(({ role, id }) => (role === 'user' ? id : [])),
    ])
      assert(
        messages.some((sent) => sent.messageId === id),
        'A message was written twice.',
      );

    const fullText = buildReplyChunks(marker).join('');
    assert.notEqual(reply.status, 'streaming');
    assert.equal(reply.status, seen ?? reply.status, 'A reply changed after its end.');
    assert.equal(
      getMessageText(reply),
      reply.status === 'done' ? fullText : fullText.slice(0, getMessageText(reply).length),
    );
  }
  return fileIds;
}

/** Verifies a project's files and who can read them, and returns their ids. */
export async function auditProject({ owner, member, stranger }, project) {
  const readAs = ({ openProject }) => getRefusalReason(openProject(project.id).get());
  assert.equal(await readAs(stranger), 'not_found');
  assert.equal(await readAs(member), project.isRevoked ? 'not_found' : 'not refused');
  return project.isRevoked
    ? auditFiles(owner, member, project)
    : auditFiles(member, stranger, project);
}

/** Verifies that a snapshot ends with `lastMessage` and its files, or was deleted with its chat. */
async function auditSnapshot(reader, { isDeleted, files }, { id, lastMessage }) {
  const snapshot = reader.openChat(id);
  if (isDeleted) return assert.equal(await getRefusalReason(snapshot.get()), 'not_found');
  const message = (await snapshot.get()).messages.findLast(({ role }) => role === 'user');
  assert.equal(getMessageText(message), lastMessage.text);
  assert.deepEqual(
    await Promise.all(
      message.parts.flatMap((part) => (part.id ? downloadDigest(snapshot, part.id) : [])),
    ),
    lastMessage.attachmentIds.map((id) => files.find((file) => file.id === id).digest),
    'A snapshot has other files.',
  );
}

/** Verifies the files of a chat or project as `reader`, and that `outsider` can download none. */
async function auditFiles(reader, outsider, { id: chatId, files }) {
  const chat = reader.openChat(chatId);
  const { attachments } = await waitUntil('every file is read', async () => {
    const content = await chat.get();
    return content.attachments.every(({ complete }) => complete) && content;
  });
  // Includes uploads that committed but whose response was lost.
  for (const { id, failure } of attachments) {
    assert.equal(failure, null);
    assert.equal((await chat.download(id, { method: 'HEAD' })).status, 200, 'A file has no bytes.');
    assert.equal((await outsider.openChat(chatId).download(id)).status, 404);
  }
  for (const file of files) await auditFile(reader, chat, file);
  return attachments.map(({ fileId }) => fileId);
}

async function auditFile(reader, chat, file) {
  const { id, name, marker, entries, state = 'unsent' } = file;
  if (state === 'removed')
    return assert.equal(await getRefusalReason(chat.getAttachment(id)), 'not_found');
  assert.equal((await chat.getAttachment(id)).state, state);
  await auditContent(reader, chat, file);
  if (!entries) return;

  const listedEntries = await reader.trpc.attachments.entries.query({
    chatId: chat.id,
    attachmentId: id,
  });
  for (const { path, digest } of entries) {
    const entry = listedEntries.find((listed) => listed.path === path);
    assert(entry && !entry.skipReason, `${name} has lost ${path}: ${entry?.skipReason}`);
    await auditContent(reader, chat, { id: entry.id, name: `${name}/${path}`, marker, digest });
  }
}

/** Verifies the bytes and the extracted text of an attachment or of a container's entry. */
async function auditContent({ trpc }, chat, { id, name, marker, digest }) {
  assert.equal(await downloadDigest(chat, id), digest, `${name} has other bytes.`);
  if (name in images) return;

  const texts = [];
  for (let cursor = 1; cursor;) {
    const page = await trpc.attachments.sections.query({
      chatId: chat.id,
      attachmentId: id,
      cursor,
    });
    texts.push(...page.sections.map(({ text }) => text));
    cursor = page.nextCursor;
  }
  if (name === 'long.txt') assert.deepEqual(texts.join('\n').split(/\n+/), buildLongLines(marker));
  else assert(texts.join().includes(marker), `${name} has lost its text.`);
}

/**
 * Waits until storage contains exactly the files `fileIds`, and the staging directories are empty.
 * Section images are named by extraction, which the API does not expose, so they are checked only
 * when `fileIds` is empty.
 */
export async function auditStorage({ files, staging }, fileIds) {
  const listStagedFiles = () => globSync([join(staging, '*'), join(files, '.staging/*')]);
  // Backdates staged files, since garbage collection skips files modified within the last hour.
  for (const path of listStagedFiles()) utimesSync(path, 0, 0);
  const listStoredIds = () =>
    globSync(join(files, '*/*')).flatMap((path) => {
      const [id, , sectionNumber] = basename(path).split('.');
      return sectionNumber && fileIds.length ? [] : id;
    });
  await waitUntil(
    'no orphan is left',
    () =>
      !listStagedFiles().length &&
      !new Set(listStoredIds()).symmetricDifference(new Set(fileIds)).size,
  );
}
