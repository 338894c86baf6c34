import { availableParallelism } from 'node:os';

const MiB = 2 ** 20;
const minute = 60_000;
const cores = availableParallelism();

export const defaultAttachmentLimits = {
  maxFileBytes: 25 * MiB,
  maxImagePixels: 60e6,
  maxFileTokens: 25_000,
  maxSections: 50_000,
  maxNameLength: 255,
  maxContainerDepth: 5,
  maxContainerEntries: 10_000,
  maxInflatedBytes: 256e6,

  maxMessageFiles: 10,
  maxMessageBytes: 64 * MiB,
  maxMessageTokens: 100_000,
  maxMessageLength: 500_000,
  maxJsonBytes: 4 * MiB,
  maxJsonValues: 10_000,
  sendWaitMs: 50_000,

  maxImageSide: 2000,
  maxImageBase64Bytes: 4.5e6,
  maxRequestBytes: 20e6,
  maxReplySteps: 12,
  maxReplyToolCalls: 100,
  maxReplyFiles: 20,
  maxResponseLength: 1_000_000,
  providerTimeoutMs: 5 * minute,
  toolTimeoutMs: 2 * minute,
  toolServerTimeoutMs: 15_000,
  approvalTimeoutMs: 30 * minute,
  sniffTimeoutMs: 5000,

  maxChats: 100_000,
  maxChatMessages: 20_000,
  maxProjectFiles: 1000,
  maxApiKeys: 100,
  maxStreamsPerUser: 100,
  maxParallelRepliesPerUser: 50,

  maxUnsentFiles: 30,
  maxUnsentBytes: 200e6,
  unsentLifetimeMs: 24 * 60 * minute,
  sweepIntervalMs: 15 * minute,
  maxStoredBytes: 10e9,

  maxImportBytes: 12e9,
  maxImportEntries: 100_000,
  maxImportExpansion: 100,
  maxImportExpandedBytes: 30e9,
  maxImportChatBytes: 64 * MiB,
  maxImportChatMessages: 20_000,
  maxParallelImports: 4,

  maxParallelUploads: 8,
  maxParallelUploadsPerUser: 3,
  uploadStallMs: minute,
  maxParallelImageFits: Math.max(1, Math.floor(cores / 2)),
  imageCacheBytes: 128e6,

  maxWorkers: Math.min(cores, 8) + 1,
  firstAnswerMs: 10_000,
  maxExtractionAttempts: 8,
  workerTimeoutMs: minute,
  workerMemoryBytes: 1e9,
  workerIdleMs: 2 * minute,
};

/** The maximum length of a user's or a project's instructions. */
export const maxInstructionsLength = 8000;

export type Limits = typeof defaultAttachmentLimits;

const limitNames = Object.keys(defaultAttachmentLimits) as (keyof Limits)[];

const getVariableName = (name: string) => `SATCHEL_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

// The maximum timer delay. Node fires a timer with a longer delay immediately.
const longestTimerMs = 2 ** 31 - 1;

/**
 * Reads each limit from its variable in `env`, such as `maxFileBytes` from
 * `SATCHEL_MAX_FILE_BYTES`.
 */
export function limitsFromEnvironment(env: NodeJS.ProcessEnv): Partial<Limits> {
  return Object.fromEntries(
    limitNames.flatMap((name) => {
      const value = env[getVariableName(name)]?.trim();
      return value ? [[name, Number(value)]] : [];
    }),
  );
}

export function resolveLimits(overrides: Partial<Limits> = {}): Limits {
  const limits = { ...defaultAttachmentLimits, ...overrides };
  for (const name of limitNames) {
    const value = limits[name];
    const minimum = name === 'imageCacheBytes' ? 0 : 1;
    const isTimer = name.endsWith('Ms') && name !== 'unsentLifetimeMs';
    const maximum = isTimer ? longestTimerMs : Number.MAX_SAFE_INTEGER;
    if (!Number.isInteger(value) || value < minimum || value > maximum) {
      const range = isTimer ? `from ${minimum} to ${maximum}` : `of at least ${minimum}`;
      throw new Error(`${name} (${getVariableName(name)}) must be a whole number ${range}.`);
    }
  }
  return limits;
}

/** Returns the subset of `limits` that plugins apply to the images they produce. */
export const getImageLimits = (limits: Limits) => ({
  maxPixels: limits.maxImagePixels,
  maxSide: limits.maxImageSide,
  maxBytes: Math.floor(limits.maxImageBase64Bytes / 4) * 3,
});

export function formatBytes(bytes: number) {
  if (bytes % MiB === 0) return `${bytes / MiB} MiB`;
  const power = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${['bytes', 'kB', 'MB', 'GB'][power]}`;
}
