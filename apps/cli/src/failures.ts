import { writeStderr } from './output.ts';

export const exitCodes = {
  failed: 1,
  usage: 2,
  unauthorized: 3,
  unreachable: 4,
  interrupted: 130,
};

const codesByReason: Record<string, number> = {
  unauthorized: exitCodes.unauthorized,
  network: exitCodes.unreachable,
  unavailable: exitCodes.unreachable,
  aborted: exitCodes.interrupted,
};

export const getErrorMessage = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Prints the error, and returns its exit code. */
export function reportFailure(error: unknown) {
  const { reason, name } = Object(error) as { reason?: string; name?: string };
  if (name === 'ExitPromptError') return exitCodes.interrupted;
  writeStderr(getErrorMessage(error));
  return codesByReason[reason ?? ''] ?? exitCodes.failed;
}

/**
 * Returns a signal that aborts on the first SIGINT or SIGTERM, so that a command can clean up. A
 * second signal terminates the process.
 */
export function createInterruptSignal() {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}
