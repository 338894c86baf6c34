import { Refusal } from '@satchel/plugin';
import { fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import type { Logger } from 'pino';
import type { Limits } from '../runtime/limits.ts';
import { resolveSiblingModule } from '../runtime/sibling-module.ts';
import { buildPermissionFlags } from './permissions.ts';
import type { WorkerMessage, WorkerMethods, WorkerRequest, WorkerResponse } from './protocol.ts';

export interface WorkerSettings {
  pluginsUrl: string;
  /** The names of the environment variables that plugins declare. */
  environment: readonly string[];
  /** The owner's list of accepted types, which applies to the entries of a container too. */
  acceptedMediaTypes?: readonly string[];
  /** Runs workers under Node's permission model. */
  isolation?: { privatePaths: readonly string[]; stagingDirectory: string };
  limits: Limits;
  log: Logger;
}

export type WorkerProcess = ReturnType<typeof startWorkerProcess>;

// Node and native libraries need these to find fonts, temporary space and compiled code.
const systemVariables = [
  'PATH',
  'HOME',
  'LANG',
  'TMPDIR',
  'TEMP',
  'SystemRoot',
  'NODE_COMPILE_CACHE',
];

/** A parser that fails to load is a fault of the installation, not of the file. */
const loadErrorCodes = /MODULE_NOT_FOUND|^ERR_(DLOPEN_FAILED|ACCESS_DENIED|PACKAGE_|UNSUPPORTED_)/;

const createTooComplexRefusal = () =>
  new Refusal(
    'too_complex',
    'Reading it takes too much time or memory. Attach a smaller part of it, or a simpler export.',
  );

export const createStartFailureRefusal = () =>
  new Refusal(
    'unavailable',
    "The server's file reader could not start. The file is not at fault; the server's log has the cause.",
  );

/** An external SIGKILL, such as the kernel's OOM killer's, for which the file may not be to blame. */
export class WorkerKilledError extends Refusal {
  constructor() {
    super(
      'too_complex',
      'The process that was reading it was killed, perhaps for lack of memory. Attach it again, or a smaller part of it.',
    );
  }
}

export function startWorkerProcess(settings: WorkerSettings) {
  const { pluginsUrl, environment, acceptedMediaTypes, isolation, limits, log } = settings;
  const variables = [...systemVariables, ...environment].map((name) => [name, process.env[name]]);
  const child = fork(
    resolveSiblingModule(import.meta.url, 'main'),
    [pluginsUrl, JSON.stringify({ limits, acceptedMediaTypes }), String(process.pid)],
    {
      env: {
        ...(Object.fromEntries(variables) as NodeJS.ProcessEnv),
        ...(isolation && { TMPDIR: isolation.stagingDirectory, TEMP: isolation.stagingDirectory }),
      },
      execArgv: [
        '--no-warnings',
        `--max-old-space-size=${Math.ceil(limits.workerMemoryBytes / 2 ** 20)}`,
        // The default grows with the machine's memory, and adds up to 50 MB to each thread.
        '--max-semi-space-size=8',
        ...(isolation
          ? buildPermissionFlags(isolation.privatePaths, isolation.stagingDirectory)
          : []),
      ],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    },
  );

  // Requests then preempt parsers when all cores are busy.
  if (child.pid)
    setPriority(child.pid, Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));

  // The first message reports that the plugins have loaded.
  let pending = Promise.withResolvers<WorkerResponse>();
  let residentBytes = 0;
  let exitReason: Error | undefined;
  /**
   * Worker output is buffered only until the plugins have loaded, because parsers print fragments
   * of users' files.
   */
  let startupOutput: string | undefined = '';
  const exited = Promise.withResolvers<void>();
  const startTimer = setTimeout(
    () => child.kill('SIGKILL'),
    Math.max(limits.workerTimeoutMs, 60_000),
  );

  function kill(reason: Error) {
    exitReason ??= reason;
    child.kill('SIGKILL');
    pending.reject(exitReason);
  }

  child.stderr?.on('data', (chunk: Buffer) => {
    if (startupOutput !== undefined) startupOutput = (startupOutput + String(chunk)).slice(0, 2000);
  });
  child.on('message', (message: WorkerMessage) => {
    clearTimeout(startTimer);
    startupOutput = undefined;
    residentBytes = message.residentBytes;
    pending.resolve(message.response);
  });
  // After a broken pipe, the exit event reports why the worker died.
  child.on('error', (error) => {
    if (startupOutput !== undefined) startupOutput += error.message;
    child.kill('SIGKILL');
  });
  child.on('exit', () => startupOutput === undefined && child.stderr?.destroy());
  child.on('close', (code, signal) => {
    clearTimeout(startTimer);
    if (!exitReason && startupOutput === undefined) log.warn({ code, signal }, 'a worker died');
    else if (!exitReason) log.error({ code, signal, startupOutput }, 'a worker failed to start');
    kill(signal === 'SIGKILL' ? new WorkerKilledError() : createTooComplexRefusal());
    exited.resolve();
  });

  return {
    kill,
    /** Resolves to false if the worker fails to start. */
    ready: pending.promise.then(
      () => true,
      () => false,
    ),
    exited: exited.promise,
    isAlive: () => !exitReason,
    /** Retained memory counts against the next file, and OCR needs over half of the cap. */
    retainsTooMuchMemory: ({ usesCache = false }) =>
      residentBytes > limits.workerMemoryBytes * (usesCache ? 0.6 : 0.4),

    async call<Method extends keyof WorkerMethods>(
      method: Method,
      ...args: Parameters<WorkerMethods[Method]>
    ): Promise<Awaited<ReturnType<WorkerMethods[Method]>>> {
      if (exitReason) throw exitReason;
      pending = Promise.withResolvers();
      using _timer = setTimeout(() => kill(createTooComplexRefusal()), limits.workerTimeoutMs);
      child.send({ method, args } satisfies WorkerRequest);
      const response = await pending.promise;
      if ('result' in response)
        return response.result as Awaited<ReturnType<WorkerMethods[Method]>>;
      if ('refusal' in response) {
        const { reason, message, details } = response.refusal;
        throw new Refusal(reason, message, details);
      }
      log.warn({ method, fault: response.error }, 'a plugin threw an error');
      const refusal = loadErrorCodes.test(response.error.code ?? '')
        ? createStartFailureRefusal()
        : new Refusal(
            'unreadable',
            'It could not be read, and may be damaged. Save it again and attach the new copy.',
          );
      // A parser that threw may be in an inconsistent state.
      kill(refusal);
      throw refusal;
    },
  };
}
