export { describePluginContract } from './contract.ts';
export { processFile, testLimits, type Reading } from './process-file.ts';
export { sampleOf } from './sample.ts';
