import { auditChat, auditProject, auditStorage } from './audit.ts';
import { killDuringReply } from './interrupted-reply.ts';
import { createSharedProjects } from './projects.ts';
import { createRandom } from './random.ts';
import { startDeployment } from './deployment.ts';
import { images } from './samples.ts';
import { computeDigest } from './uploads.ts';
import { createVirtualUser, createMockModel } from './virtual-user.ts';
import { sleepUnlessAborted, measureDuration, waitUntil } from './timing.ts';

const userCount = 50;
const uploadsPerKill = 10;
const stopDeadlineMs = 10_000;
/** Matches the expected error that a server logs when the trial kills a worker during start-up. */
const killedStartPattern = /"signal":"SIGKILL".*a worker failed to start/;
/** Matches the warning for a reply that has lost access, which only a revocation may cause. */
const lostAccessPattern = /at authorize .*a reply failed/;

/** Runs a workload while injecting process and network faults, then audits all acknowledged writes. */
export async function runKillTrial(options) {
  const { seed, reportFinding, short } = options;
  const [killedStartLogs, lostAccessLogs] = [[], []];
  function classifyFinding(finding) {
    if (killedStartPattern.test(finding)) killedStartLogs.push(finding);
    else if (lostAccessPattern.test(finding)) lostAccessLogs.push(finding);
    else reportFinding(finding);
  }
  await using deployment = await startDeployment({
    ...options,
    reportFinding: classifyFinding,
    answerTo: createMockModel(reportFinding, userCount),
    env: { SATCHEL_SWEEP_INTERVAL_MS: '3000' },
  });
  const [callersByUser, refusalCounts] = [[], {}];
  const imageDigests = await computeImageDigests(await deployment.signUp());
  while (callersByUser.length < userCount) callersByUser.push(await deployment.signUp());
  const projects = await createSharedProjects(callersByUser);
  const virtualUsers = callersByUser.map((callers, number) =>
    createVirtualUser(number, callers, {
      random: createRandom(`${seed} ${number}`),
      reportFinding,
      refusalCounts,
      imageDigests,
      ownProject: projects[number],
      sharedProject: projects.at(number - 1),
    }),
  );

  const listItems = (list) =>
    virtualUsers.flatMap(({ chats }) => chats.flatMap((chat) => chat[list]));
  const listProjectFiles = () => projects.flatMap(({ files }) => files);
  const listUploads = () => [
    ...listItems('files').filter(({ isReused }) => !isReused),
    ...listProjectFiles(),
  ];

  /** Paces faults by completed uploads, so that coverage does not depend on machine speed. */
  async function waitForUploads() {
    const expected = listUploads().length + uploadsPerKill;
    await waitUntil('more uploads are acknowledged', () => listUploads().length >= expected);
  }

  let isFinished = false;
  const [faults] = await settleAllOrThrow([
    injectFaults(
      deployment,
      options,
      Number(options.kills ?? (short ? 4 : 100)),
      waitForUploads,
    ).finally(() => (isFinished = true)),
    ...virtualUsers.map(({ runWorkload }) => runWorkload(() => isFinished)),
  ]);

  killedStartLogs.slice(faults.workerKills).forEach(reportFinding);

  const fileIds = [];
  await Promise.all(
    virtualUsers.map(async ({ callers, chats, ownProject }, number) => {
      const owner = callers.at(-1);
      const [stranger] = callersByUser.at(number - 1);
      const [member] = callersByUser[(number + 1) % userCount];
      for (const chat of chats) fileIds.push(...(await auditChat(owner, stranger, chat)));
      fileIds.push(...(await auditProject({ owner, member, stranger }, ownProject)));
    }),
  );
  const revokedReplyIds = virtualUsers.flatMap((user) => user.listRevokedReplyIds());
  for (const log of lostAccessLogs)
    if (!revokedReplyIds.some((id) => log.includes(id))) reportFinding(log);
  await auditStorage(deployment, fileIds);
  await Promise.all(
    virtualUsers.map(async ({ callers: [caller], chats, ownProject }) => {
      for (const { id, isDeleted } of chats) if (!isDeleted) await caller.openChat(id).delete();
      await caller.trpc.projects.delete.mutate({ projectId: ownProject.id });
    }),
  );
  await auditStorage(deployment, []);
  return {
    ...faults,
    uploads: listUploads().length,
    containers: listUploads().filter(({ entries }) => entries).length,
    projectFiles: listProjectFiles().length,
    reusedFiles: listItems('files').filter(({ isReused }) => isReused).length,
    revocations: projects.filter(({ isRevoked }) => isRevoked).length,
    messages: listItems('messages').length,
    snapshots: listItems('snapshots').length,
    queries: listItems('queries').length,
    refusalCounts,
  };
}

/** Waits for every promise before rejecting, so that no server starts during teardown. */
const settleAllOrThrow = (promises) =>
  Promise.allSettled(promises).then(() => Promise.all(promises));

/** Computes the digest of each sample image as stored by a fault-free server. */
async function computeImageDigests([{ createChat }]) {
  const [chat, digests] = [await createChat(), {}];
  for (const [name, bytes] of Object.entries(images))
    digests[name] = computeDigest(
      await (await chat.download(await chat.upload(name, bytes))).bytes(),
    );
  await chat.delete();
  return digests;
}

async function injectFaults(
  { servers, postgres, networks, signUp },
  { seed, s3, reportFinding },
  rounds,
  waitForUploads,
) {
  const random = createRandom(seed);
  const faultCounts = {
    serverKills: 0,
    workerKills: 0,
    postgresCrashes: 0,
    networkFaults: 0,
    slowestStopMs: 0,
  };
  const [callers, replyAudits] = [await signUp(), []];
  const sleepRandomDuration = () => sleepUnlessAborted(random.nextInt(1500));

  for (let round = 0; round < rounds; round++) {
    // Targets the same server for ten rounds, so that the other stays up to recover its work.
    const server = servers[Math.floor(round / 10) % servers.length];
    await waitForUploads();
    if (round % 2 === 0) {
      for (const id of (await random.pick(servers).listWorkerPids()).slice(0, 2))
        faultCounts.workerKills += killWorker(id);
      await sleepRandomDuration();
    }
    if (postgres && round % 10 === 1) {
      await postgres
        .crash()
        .then(sleepRandomDuration)
        .then(postgres.start)
        .then(sleepRandomDuration);
      faultCounts.postgresCrashes++;
    }
    if (postgres && round % 5 === 2) {
      const network = random.pick(networks);
      network[round % 10 === 2 ? 'silence' : 'drop']();
      await sleepRandomDuration().then(network.restore).then(sleepRandomDuration);
      faultCounts.networkFaults++;
    }
    if (round % 20 === 0) {
      // Shutdown must not wait for an unresponsive store.
      const storeProxy = postgres && s3 ? networks.at(-1) : undefined;
      storeProxy?.silence();
      await sleepRandomDuration();
      const ms = await measureDuration(
        async () =>
          (await server.stop('SIGTERM')) === 0 ||
          reportFinding('SIGTERM did not end a server cleanly.'),
      );
      if (ms > stopDeadlineMs) reportFinding(`SIGTERM took ${ms} ms.`);
      faultCounts.slowestStopMs = Math.max(faultCounts.slowestStopMs, ms);
      await storeProxy?.restore();
      await server.start().then(sleepRandomDuration);
    }
    if (round % 5 === 3)
      replyAudits.push(await killDuringReply(server, callers[servers.indexOf(server)]));
    else await server.stop('SIGKILL');
    await server.start();
    if (++faultCounts.serverKills % 10 === 0)
      console.log(`${faultCounts.serverKills} of ${rounds} kills …`);
  }
  const replyLossMs = await Promise.all(replyAudits.map((auditReply) => auditReply()));
  return { ...faultCounts, maxReplyLossMs: Math.max(0, ...replyLossMs) };
}

/** Returns the number of processes killed: 0 if the worker has already exited. */
function killWorker(id) {
  try {
    return Number(process.kill(id, 'SIGKILL'));
  } catch {
    return 0;
  }
}
