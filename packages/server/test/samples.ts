import { randomBytes, randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';

export const createImage = (width = 64, height = 48, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } });

export const createPng = (background = 'teal') => createImage(64, 48, background).png().toBuffer();

export const createNoiseImage = (side) =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } });

/** Creates `lines` numbered lines of about 12 tokens each. */
export const createLogText = (lines) =>
  Array.from(
    { length: lines },
    (_, line) => `Day ${line}: calm sea, light wind, nothing to report.`,
  ).join('\n');

export const faultInjectionPlugins = new URL('./fault-injection-plugins.ts', import.meta.url);

/**
 * Creates a file for the `faulty` plugin. The worker writes its process id to the path `mark`, and
 * blocks before the second page until the path `gate` exists.
 */
export const createFaultFile = (act, paths = {}) => `FAULTY${JSON.stringify({ act, ...paths })}`;

/** Returns a temporary path with `extension`, which is removed after the test. */
export function createTempPath(extension = '') {
  const path = join(tmpdir(), `satchel-test-${randomUUID()}${extension}`);
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return path;
}

export function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}
