// The entry point of `npm run stress`. See docs/deployment.md.
import { parseArgs } from 'node:util';
import { runKillTrial } from './kills.ts';
import { runMemoryTrial } from './memory.ts';
import { runMutationTrial } from './mutations.ts';
import { runReplyTrial } from './replies.ts';
import { runController, measureDuration } from './timing.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    short: { type: 'boolean', default: false },
    s3: { type: 'boolean', default: false },
    kills: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});

const trials = {
  kills: runKillTrial,
  replies: runReplyTrial,
  memory: runMemoryTrial,
  mutations: runMutationTrial,
};
const topologies = ['postgres', 'embedded'];
const allRuns = [
  ...topologies.map((topology) => ({ trial: 'kills', topology })),
  ...['replies', 'memory'].flatMap((trial) =>
    (values.short ? ['postgres'] : topologies).map((topology) => ({ trial, topology })),
  ),
  { trial: 'mutations', topology: 'embedded' },
];
const runs = allRuns.filter(({ trial, topology }) =>
  positionals.every((word) => [trial, topology].includes(word)),
);
if (!runs.length)
  throw new Error(
    'Name a trial (kills, replies, memory, mutations), a set-up (postgres, embedded), or one of each.',
  );

const limitMinutes = values.short ? 10 : 60;
setTimeout(
  () => runController.abort(new Error('The run is out of time.')),
  limitMinutes * 60_000,
).unref();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => runController.abort(new Error('The run was interrupted.')));

let findings = 0;
function reportFinding(finding) {
  if (++findings <= 50) console.error('FINDING', finding);
}

for (const { trial, topology } of runs) {
  if (runController.signal.aborted) break;
  let metrics;
  const ms = await measureDuration(
    async () =>
      (metrics = await trials[trial]({ ...values, topology, reportFinding }).catch(reportFinding)),
  );
  console.log(`${trial} on ${topology}, ${Math.round(ms / 1000)} s:`, metrics ?? 'did not finish');
}
console.log(findings ? `${findings} findings, with seed ${values.seed}.` : 'No findings.');
process.exit(findings || runController.signal.aborted ? 1 : 0);
