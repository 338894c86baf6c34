import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { skippedReporter } from './scripts/test/skipped-reporter.ts';

/** `vi.mock` has no effect on a module that an earlier file has loaded. */
const filesWithModuleMocks = ['packages/server/src/api/roles.test.ts'];

export default defineConfig({
  test: {
    // Vitest's default leaves a single worker on two cores, and tests often wait for a timer.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Tests start real databases and worker processes, which is slow on a small machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
    unstubEnvs: true,
    reporters: ['default', skippedReporter],
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{apps,packages,plugins,scripts}/**/*.test.ts'],
          exclude: ['**/node_modules/**', ...filesWithModuleMocks],
          // Loading the server and compiling PGlite take longer than most files' tests.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: filesWithModuleMocks } },
    ],
  },
});
