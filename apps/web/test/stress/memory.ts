import { createNoiseImage } from '../../../../plugins/image/test/images.ts';
import { drawColumn, createPdf, prose } from '../../../../plugins/pdf/test/pdfs.ts';
import { startDeployment } from './deployment.ts';
import { samples } from './samples.ts';
import { runController, sleepUnlessAborted } from './timing.ts';

const largeBytes = 25 * 2 ** 20;
const allowedBurstMB = 100;
const allowedDriftMB = 50;

/** Measures server memory during eight concurrent maximum-size uploads, then over 2,000 small ones. */
export async function runMemoryTrial(options) {
  const { short, reportFinding } = options;
  await using deployment = await startDeployment(options);
  const [server] = deployment.servers;
  const callers = await Promise.all(
    Array.from({ length: 4 }, async () => (await deployment.signUp())[0]),
  );

  const uploadBatch = () => Promise.all(callers.map(uploadSamples));
  await uploadBatch();
  const burstMB = await measureMemoryGrowth(server, await prepareLargeUploads(callers));
  if (burstMB >= allowedBurstMB) reportFinding(`Eight large uploads took ${burstMB} MB.`);
  if (short) return { burstMB };

  // Records retained memory, since over 100 MB of garbage between major collections would mask a
  // leak.
  const retainedMB = [];
  for (let hundreds = 1; hundreds <= 20; hundreds++) {
    runController.signal.throwIfAborted();
    await uploadBatch();
    if (hundreds % 5 === 0)
      retainedMB.push(await server.collectGarbage().then(server.readMemoryMb));
  }
  if (retainedMB.at(-1) - retainedMB[0] > allowedDriftMB)
    reportFinding(`Memory drifted: ${retainedMB.join(' ')} MB.`);
  return { burstMB, retainedMB };
}

/** Uploads 25 samples, which is under the limit on unsent files. Together, callers cover them all. */
async function uploadSamples({ createChat }, callerIndex) {
  const chat = await createChat();
  for (let index = callerIndex * 25; index < (callerIndex + 1) * 25; index++)
    await (await chat.download(await chat.upload(...samples[index % samples.length]))).bytes();
  await chat.delete();
}

async function prepareLargeUploads(callers) {
  const padToLimit = (bytes) => Buffer.concat([bytes], largeBytes);
  const files = [
    ['a.txt', Buffer.alloc(largeBytes, `${prose.join('\n')}\n`)],
    ['a.csv', Buffer.alloc(largeBytes, 'north,1200,2027-01-02,calm sea\n')],
    [
      'a.png',
      padToLimit(await createNoiseImage(2900, 2900).png({ compressionLevel: 0 }).toBuffer()),
    ],
    [
      'a.pdf',
      padToLimit(
        createPdf([drawColumn(prose, 72).join('')], {
          extra: [`(${'x'.repeat(largeBytes - 2000)})`],
        }).bytes,
      ),
    ],
  ];
  const chats = await Promise.all(callers.map(({ createChat }) => createChat()));
  // The copy differs in its last byte, so that it is not deduplicated.
  const pairs = files.map(([name, bytes]) => [
    [name, bytes],
    [name, Buffer.from(bytes).fill('\t', largeBytes - 1)],
  ]);
  return () =>
    Promise.all(chats.flatMap(({ upload }, index) => pairs[index].map((file) => upload(...file))));
}

async function measureMemoryGrowth(server, work) {
  const before = await server.readMemoryMb();
  let [peak, isDone] = [before, false];
  async function sampleMemory() {
    for (; !isDone; await sleepUnlessAborted(20))
      peak = Math.max(peak, await server.readMemoryMb());
  }
  await Promise.all([work().finally(() => (isDone = true)), sampleMemory()]);
  return peak - before;
}
