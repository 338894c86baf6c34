import type { Reporter } from 'vitest/node';

const serviceVariables = { PostgreSQL: 'TEST_DATABASE_URL', S3: 'TEST_S3_ENDPOINT' };

/** Lists the skipped tests if a service is not configured, since Vitest only counts them. */
export const skippedReporter: Reporter = {
  onTestRunEnd(testModules) {
    const missingServices = Object.entries(serviceVariables)
      .filter(([, variable]) => !process.env[variable])
      .map(([service, variable]) => `${service} (${variable} is not set)`);
    const lines = testModules
      // A name filter marks every other test as skipped.
      .filter(({ project }) => !project.vitest.config.testNamePattern)
      .flatMap(({ relativeModuleId, children }) =>
        [...children.allTests('skipped')].map((test) => `  ${relativeModuleId} > ${test.fullName}`),
      );
    if (!missingServices.length || !lines.length) return;
    console.log(
      [
        `Skipped without ${missingServices.join(' and ')}, or on this platform:`,
        ...lines.sort(),
        '.ci/run starts both services, and runs these tests.\n',
      ].join('\n'),
    );
  },
};
