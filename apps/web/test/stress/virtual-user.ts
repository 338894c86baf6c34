import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { getRequestText } from '../../../../packages/server/test/provider.ts';
import { buildLongReply, longReplyPrompt } from './interrupted-reply.ts';
import { createProjectActions } from './projects.ts';
import { sleepUnlessAborted, waitUntil } from './timing.ts';
import { buildQuery, buildUpload } from './uploads.ts';

/** Refusal reasons that are expected during faults. Any other reason is a finding. */
const transientReasons = ['unavailable', 'too_complex', 'busy', 'chat_busy', 'too_many_unsent'];

const maxMessagesPerChat = 4;
const uploadKinds = [
  'document',
  'document',
  'document',
  'image',
  'image',
  'longText',
  'table',
  'container',
];

/** Returns the numbers in the markers of `text` that have `prefix`: those of users, or projects. */
const findMarkerNumbers = (text, prefix) =>
  new Set(
    text
      .matchAll(new RegExp(String.raw`${prefix}(\d+)mark`, 'g'))
      .map(([, number]) => Number(number)),
  );

export const buildReplyChunks = (marker) =>
  Array.from({ length: 12 }, (_, word) => `${word} of ${marker}, `);

/** Streams a reply derived from the message's marker, over about one second. */
export const createMockModel = (reportFinding, userCount) => (request) => {
  if (getRequestText(request, 'user').includes(longReplyPrompt)) return buildLongReply();
  const text = getRequestText(request);
  const [userNumber, ...otherUsers] = findMarkerNumbers(text, 'user');
  if (otherUsers.length) reportFinding(`A request mixed users: ${userNumber},${otherUsers}`);
  for (const number of findMarkerNumbers(text, 'project'))
    if (![number, (number + 1) % userCount].includes(userNumber))
      reportFinding(`A request of user ${userNumber} had a file of project ${number}.`);
  const [, marker] = [...getRequestText(request, 'user').matchAll(/Message (\w+)/g)].at(-1);
  return buildReplyChunks(marker).flatMap((word, index) => [sleep(80 * index), word]);
};

/** Creates a simulated user who calls random servers and records acknowledged writes in `chats`. */
export function createVirtualUser(
  number,
  callers,
  { random, reportFinding, refusalCounts, imageDigests, ownProject, sharedProject },
) {
  const chats = [];
  let markers = 0;
  const createMarker = () => `user${number}mark${markers++}`;

  /** Returns undefined if the outcome of the call is unknown. */
  async function tryCall(call, expected = []) {
    try {
      return (await call(random.pick(callers))) ?? true;
    } catch (error) {
      const reason = error.data?.reason ?? error.reason;
      refusalCounts[reason ?? 'no answer'] = (refusalCounts[reason ?? 'no answer'] ?? 0) + 1;
      if (expected.includes(reason)) return { reason };
      if (reason && !transientReasons.includes(reason))
        reportFinding(`${call} was refused as ${reason}: ${error.message}`);
    }
  }
  const retryUntilResponse = (call, expected) =>
    waitUntil(`${call} is answered`, () => tryCall(call, expected));

  /** Returns the record of the file if its upload was acknowledged. */
  async function tryUpload(openTarget, { bytes, ...file }, expectedReasons = []) {
    const { id, fileId } =
      (await tryCall(async (caller) => {
        const response = await openTarget(caller).tryUpload(file.name, bytes);
        if (response.status !== 201) throw response;
        return response;
      }, expectedReasons)) ?? {};
    return id && { ...file, id, fileId, digest: imageDigests[file.name] ?? file.digest };
  }

  async function uploadFile(chat) {
    const upload = buildUpload(uploadKinds, createMarker(), random);
    const file = await tryUpload(({ openChat }) => openChat(chat.id), upload);
    if (file) chat.files.push(file);
  }

  /** Attaches a file of an earlier chat, so that deleting either chat must not collect it. */
  async function reuseFile(chat) {
    const source = chats
      .filter((other) => other !== chat && !other.isDeleted)
      .flatMap(({ files }) => files)
      .findLast(({ state }) => state !== 'removed');
    if (!source) return;
    const input = { chatId: chat.id, fileId: source.fileId };
    const file = await tryCall(({ trpc }) => trpc.attachments.addFile.mutate(input));
    const { state, messageId, ...content } = source;
    if (file) chat.files.push({ ...content, id: file.id, isReused: true });
  }

  async function queryTable(chat) {
    const file = chat.files.findLast(({ hasTable, messageId }) => hasTable && messageId);
    if (!file) return;
    const { sql, expectedRows } = buildQuery(file.marker);
    const input = { chatId: chat.id, messageId: file.messageId, sql };
    const result = await tryCall(({ trpc }) => trpc.attachments.tables.queryRows.query(input));
    if (!result) return;
    chat.queries.push(sql);
    if (!isDeepStrictEqual(result.rows, expectedRows))
      reportFinding(`${sql} returned ${JSON.stringify(result.rows)}.`);
  }

  async function shareChat(chat) {
    const lastMessage = chat.messages.at(-1);
    if (!lastMessage) return;
    const snapshot = await tryCall(({ trpc }) => trpc.snapshots.create.mutate({ chatId: chat.id }));
    if (snapshot) chat.snapshots.push({ id: snapshot.id, lastMessage });
  }

  async function sendMessage(chat, replaces = undefined) {
    const [chatId, marker] = [chat.id, createMarker()];
    const files = chat.files.filter(({ state }) => !state).slice(0, 3);
    const input = {
      text: `Message ${marker}`,
      attachmentIds: files.map(({ id }) => id),
      clientMessageId: marker,
      replaces,
    };
    const sent = await retryUntilResponse(
      ({ openChat }) => openChat(chatId).send(input),
      ['chat_busy'],
    );
    if (sent.reason) return tryCall(({ trpc }) => trpc.messages.stop.mutate({ chatId }));
    for (const file of files) Object.assign(file, { state: 'sent', messageId: sent.messageId });
    chat.messages.push({
      ...sent,
      ...input,
      marker,
      seen: await subscribeToReply(chatId, sent.replyId, marker),
    });
    await queryTable(chat);
  }

  /** Returns the reply's final status, or undefined if its end was not observed. */
  async function subscribeToReply(chatId, replyId, marker) {
    const { promise, resolve } = Promise.withResolvers();
    let text = '';
    const subscription = random.pick(callers).trpc.messages.watch.subscribe(
      { chatId, replyId },
      {
        onData({ data }) {
          if (data.type === 'end') return resolve(data.status);
          text += data.text + data.parts.map((part) => part.text ?? '').join('');
          if (!buildReplyChunks(marker).join('').startsWith(text))
            reportFinding(`The reply to ${marker} streamed as “${text}”.`);
        },
        onError: () => resolve(),
      },
    );
    return Promise.race([promise, sleep(3000)]).finally(() => subscription.unsubscribe());
  }

  async function removeFile(chat) {
    const file = chat.files.find(({ state }) => !state);
    if (!file) return;
    await retryUntilResponse(
      async ({ openChat }) => {
        const response = await openChat(chat.id).remove(file.id);
        if (!response.ok) throw (await response.json()).error;
      },
      ['not_found'],
    );
    file.state = 'removed';
  }

  async function deleteChat(chat) {
    await retryUntilResponse(({ openChat }) => openChat(chat.id).delete(), ['not_found']);
    chat.isDeleted = true;
  }

  const editLastMessage = (chat) => sendMessage(chat, chat.messages.at(-1)?.messageId);
  const projectActions = createProjectActions(
    { ownProject, sharedProject },
    { random, tryUpload, retryUntilResponse },
  );
  const actions = [
    ...Array(8).fill(uploadFile),
    ...Array(6).fill(sendMessage),
    editLastMessage,
    editLastMessage,
    shareChat,
    shareChat,
    reuseFile,
    reuseFile,
    removeFile,
    deleteChat,
    startChat,
    ...Object.values(projectActions),
  ];

  /** A chat in `sharedProject` is refused once the owner has revoked access. */
  async function startChat() {
    const projectId = random.pick([undefined, ownProject.id, sharedProject.id]);
    const { id } = await retryUntilResponse(
      ({ createChat }) => createChat({ projectId }),
      projectId === sharedProject.id ? ['not_found'] : [],
    );
    if (id) chats.push({ id, projectId, files: [], messages: [], snapshots: [], queries: [] });
  }

  async function runWorkload(isFinished) {
    while (!isFinished()) {
      await sleepUnlessAborted(random.nextInt(3000));
      const chat = chats.at(-1);
      const isOpen = chat && !chat.isDeleted && chat.messages.length < maxMessagesPerChat;
      await (isOpen ? random.pick(actions)(chat) : startChat());
    }
  }

  /** Lists the replies that a revocation of `sharedProject` may have ended. */
  const listRevokedReplyIds = () =>
    chats
      .filter(({ projectId }) => sharedProject.isRevoked && projectId === sharedProject.id)
      .flatMap(({ messages }) => messages.map(({ replyId }) => replyId));

  return { callers, chats, ownProject, runWorkload, listRevokedReplyIds };
}
