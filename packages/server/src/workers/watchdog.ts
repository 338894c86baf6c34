// A thread in each worker, which keeps running while a parser blocks the main thread.
import { flushCompileCache } from 'node:module';
import { workerData } from 'node:worker_threads';

const { memoryBytes, serverPid } = workerData as { memoryBytes: number; serverPid: number };

function hasServerExited() {
  try {
    // Windows keeps the id of a dead parent; elsewhere a dead one may linger until it is reaped.
    process.kill(serverPid, 0);
    return process.ppid !== serverPid;
  } catch {
    return true;
  }
}

// The server treats SIGKILL as an external kill, so the memory cap uses another signal.
const overLimit = process.platform === 'win32' ? 'SIGKILL' : 'SIGALRM';

setInterval(() => {
  if (hasServerExited()) process.kill(process.pid, 'SIGKILL');
  // Resident memory counts buffers and wasm, which a heap limit does not.
  if (process.memoryUsage.rss() > memoryBytes) process.kill(process.pid, overLimit);
}, 50);

flushCompileCache();
