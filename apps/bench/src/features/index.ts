import type { BenchContext } from '../context.ts';
import { formatNumber, printHeader, printRow } from '../measure.ts';
import { measureChats } from './chats.ts';
import { measureLibrary } from './library.ts';
import { interfaces, openFeatureSession, type FeatureSession } from './session.ts';
import { measureDocuments, measureTables } from './tools.ts';
import { measureUploads } from './uploads.ts';

const groups = [measureUploads, measureTables, measureDocuments, measureLibrary, measureChats];

async function measureAtScale(
  context: BenchContext,
  measureGroup: (session: FeatureSession) => Promise<void>,
  scale: number,
) {
  await using session = await openFeatureSession(context, scale);
  await measureGroup(session);
  return session.results;
}

/** Times each feature through each interface, at its usual size and at ten times that. */
export async function benchmarkFeatures(context: BenchContext) {
  printHeader('Feature, in ms: usual size / ten times', ...interfaces, 'Peak growth, MB');
  for (const group of groups) {
    const usual = await measureAtScale(context, group, 1);
    const large = await measureAtScale(context, group, 10);
    for (const [feature, result] of usual) {
      const cells = [...interfaces, 'peakGrowthMb' as const].map((column) =>
        [result[column], large.get(feature)?.[column]]
          .flatMap((value) => (value === undefined ? [] : formatNumber(value)))
          .join(' / '),
      );
      printRow(feature, ...cells);
    }
  }
}
