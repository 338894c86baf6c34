import {
  createLog,
  createSatchel,
  modelsFromEnvironment,
  openDatabase,
  toolServersFromEnvironment,
  type Satchel,
} from '@satchel/server';
import { createDiskAttachmentStorage } from '@satchel/storage/disk';
import { join } from 'node:path';
import { pluginsUrl } from './locations.ts';
import { loadOrCreateSecret } from './secret.ts';
import type { Settings } from './settings.ts';

export const openConfiguredDatabase = ({ databaseUrl, dataDirectory }: Settings) =>
  openDatabase({ url: databaseUrl, directory: join(dataDirectory, 'database') });

export async function openConfiguredStorage({ s3, dataDirectory }: Settings) {
  return s3
    ? (await import('@satchel/storage/s3')).createS3AttachmentStorage(s3)
    : createDiskAttachmentStorage({ directory: join(dataDirectory, 'files') });
}

/** Creates a Satchel instance with the plugins, storage and database that `settings` specify. */
export async function openInstallation(
  settings: Settings,
  env: NodeJS.ProcessEnv,
): Promise<Satchel> {
  const { origin, signup, limits, acceptedMediaTypes, dataDirectory } = settings;
  // Imported lazily, since the registry reads its options from the environment, after `.env` loads.
  const plugins = await import('@satchel/plugins');
  const [models, toolServers, storage] = await Promise.all([
    modelsFromEnvironment(env),
    toolServersFromEnvironment(env),
    openConfiguredStorage(settings),
  ]);
  const db = await openConfiguredDatabase(settings);
  try {
    const satchel = await createSatchel({
      plugins,
      pluginsUrl,
      storage,
      db,
      models,
      toolServers,
      limits,
      acceptedMediaTypes,
      origin,
      signup,
      oidc: settings.oidc,
      allowPasswords: settings.allowPasswords,
      secret: settings.secret ?? (await loadOrCreateSecret(dataDirectory, db)),
      stagingDirectory: join(dataDirectory, 'staging'),
      privatePaths: [dataDirectory, '.env', env.SATCHEL_MODELS, env.SATCHEL_MCP_SERVERS].flatMap(
        (path) => path || [],
      ),
      log: createLog(settings.logLevel),
    });
    return { ...satchel, close: () => satchel.close().finally(() => db.close()) };
  } catch (error) {
    await db.close();
    throw error;
  }
}
