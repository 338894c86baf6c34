import { getRequestListener } from '@hono/node-server';
import { defaultAttachmentLimits } from '@satchel/server';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { createHttpServer } from './http-server.ts';
import { openInstallation } from './installation.ts';
import { createPages } from './pages.ts';
import { readSettings } from './settings.ts';

const graceMs = 2000;
const stopDeadlineMs = 9000;

/** Each trusted proxy appends one address to X-Forwarded-For. Earlier entries can be forged. */
function getClientAddress(
  { headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>,
  proxyHops: number,
) {
  const forwarded = proxyHops
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-proxyHops)
    : '';
  return forwarded?.trim() || socket.remoteAddress;
}

async function listenOnPort(
  server: Server,
  { host, port }: { host: string; port: number },
  prefix = '',
) {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(
      `Cannot listen on ${host}:${port} (${code}). Set ${prefix}PORT to a free port, or check ${prefix}HOST.`,
      { cause },
    );
  }
}

/** Runs Satchel until SIGINT or SIGTERM. */
export async function serve(env: NodeJS.ProcessEnv) {
  const settings = readSettings(env);
  const satchel = await openInstallation(settings, env);
  const pages = createPages();
  const listener = getRequestListener(
    (request, { incoming }) =>
      new URL(request.url).pathname.startsWith('/api/')
        ? satchel.handler(request, {
            clientAddress: getClientAddress(incoming, settings.proxyHops),
          })
        : pages.fetch(request),
    { overrideGlobalObjects: false },
  );
  // The body timeout exceeds `uploadStallMs`, so that a stalled upload receives its refusal before
  // the connection is reset.
  const { uploadStallMs } = { ...defaultAttachmentLimits, ...settings.limits };
  const server = createHttpServer(
    (request, response) => void listener(request, response),
    uploadStallMs + graceMs,
  );
  // Metrics use a separate port, so that the chat's reverse proxy cannot expose them.
  const metricsListener = getRequestListener(satchel.metrics, { overrideGlobalObjects: false });
  const metrics = createServer((request, response) => void metricsListener(request, response));

  try {
    if (settings.metrics) await listenOnPort(metrics, settings.metrics, 'SATCHEL_METRICS_');
    await listenOnPort(server, settings);
  } catch (error) {
    metrics.close();
    await satchel.close();
    throw error;
  }
  const stop = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const ownerLink = await satchel.ownerLink();
  console.error(`\nSatchel is running at ${settings.origin}`);
  if (ownerLink)
    console.error(`Open this one-time link to make the owner's account:\n\n  ${ownerLink}\n`);

  await stop;
  setTimeout(() => process.exit(1), stopDeadlineMs).unref();
  setTimeout(() => server.closeAllConnections(), graceMs).unref();
  server.close();
  metrics.close();
  await satchel.close();
  server.closeAllConnections();
}
