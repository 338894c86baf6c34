import { createRandom } from './random.ts';
import { startDeployment } from './deployment.ts';
import { samples } from './samples.ts';
import { runController, measureDuration } from './timing.ts';

const workerTimeoutMs = 10_000;
const deadlineMs = 3 * workerTimeoutMs;
const fileRefusalReasons = [
  'unsupported_type',
  'unreadable',
  'password_protected',
  'empty',
  'no_text',
  'too_complex',
];

function mutateBytes(bytes, { nextInt, pick }) {
  if (!nextInt(3)) return bytes.subarray(0, nextInt(bytes.length));
  const changed = Buffer.from(bytes);
  for (let count = pick([1, 2, 8, 32]); count--;)
    changed[nextInt(bytes.length)] = pick([0, 255, nextInt(256)]);
  return changed;
}

/** Uploads corrupted copies of each sample, which must be accepted or refused with a file error. */
export async function runMutationTrial({ seed, reportFinding, short, ...options }) {
  await using deployment = await startDeployment({
    ...options,
    reportFinding,
    env: { SATCHEL_WORKER_TIMEOUT_MS: String(workerTimeoutMs) },
  });
  const [{ createChat }] = await deployment.signUp();
  const chat = await createChat();
  for (const [name, bytes] of samples) await chat.remove(await chat.upload(name, bytes));

  const numbers = Array(short ? 100 : 2000).keys();
  const metrics = { slowestMs: 0 };
  async function uploadFilesSequentially() {
    for (const number of numbers) {
      runController.signal.throwIfAborted();
      const [name, bytes] = samples[number % samples.length];
      const damaged = mutateBytes(bytes, createRandom(`${seed} ${number}`));
      const ms = await measureDuration(async () => {
        const {
          id,
          reason = 'accepted',
          message,
        } = await chat
          .tryUpload(name, damaged, { signal: AbortSignal.timeout(deadlineMs) })
          .catch((error) => ({ reason: 'unanswered', message: error.message }));
        metrics[reason] = (metrics[reason] ?? 0) + 1;
        if (id) await chat.remove(id);
        else if (!fileRefusalReasons.includes(reason))
          reportFinding(`Mutation ${number}, of ${name}, was ${reason}: ${message}`);
      });
      metrics.slowestMs = Math.max(metrics.slowestMs, ms);
    }
  }
  await Promise.all([uploadFilesSequentially(), uploadFilesSequentially()]);
  return metrics;
}
