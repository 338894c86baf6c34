import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';

export default defineConfig({
  testDir: 'e2e',
  // Each worker runs a server and a browser.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  reporter: 'list',
  // A test that passes only on retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  // The timeout is 180 s, since only a failing test reaches it and the machine may be under load.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
});
