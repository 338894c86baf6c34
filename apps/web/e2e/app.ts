import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seedEmbeddedDatabase } from '../../../packages/server/test/database.ts';
import { findFreePort } from '../test/server-process.ts';

const main = fileURLToPath(new URL('../server/main.ts', import.meta.url));

/** Starts the built app in a temporary directory, without the developer's Satchel settings. */
export async function startApp({ models = undefined, ...settings } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'satchel-e2e-'));
  const port = settings.PORT ?? findFreePort();
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(SATCHEL_|DATABASE_URL|HOST$|ORIGIN$|OLLAMA_)|_(API_KEY|BASE_URL)$/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PORT: port,
    SATCHEL_LOG_LEVEL: 'error',
    ...settings,
  };
  if (models) {
    env.SATCHEL_MODELS = join(directory, 'models.json');
    writeFileSync(env.SATCHEL_MODELS, JSON.stringify(models));
  }
  if (!settings.DATABASE_URL) await seedEmbeddedDatabase(join(directory, 'data', 'database'));
  let child;

  const app = {
    url: `http://127.0.0.1:${port}`,
    filesDirectory: join(directory, 'data', 'files'),
    output: '',

    start() {
      child = spawn(process.execPath, [main], {
        cwd: directory,
        env,
        stdio: ['ignore', 'inherit', 'pipe'],
      });
      return new Promise((resolve, reject) => {
        child.on('exit', () => reject(new Error(`Satchel ended: ${app.output}`)));
        child.stderr.on('data', (chunk) => {
          app.output += chunk;
          if (String(chunk).includes('Satchel is running')) resolve();
        });
      });
    },

    async stop(signal = 'SIGTERM') {
      if (child.kill(signal)) await once(child, 'exit');
    },

    async close() {
      await app.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
  await app.start();
  return app;
}
