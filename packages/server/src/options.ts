import type { ToolServerAddress } from '@satchel/plugin';
import type { AttachmentStorage } from '@satchel/storage';
import type { Logger } from 'pino';
import type { AuthSettings, OidcSettings } from './auth/settings.ts';
import type { Database } from './db/database.ts';
import type { ModelsConfig } from './models/connections.ts';
import type { Plugins } from './plugins/registry.ts';
import type { Limits } from './runtime/limits.ts';

export interface SatchelOptions<Registered extends Plugins = Plugins> {
  /** The exports of the registry module. If empty, attachments are disabled. */
  plugins: Registered;
  /** The URL from which workers import the registry module. Required if a plugin extracts files. */
  pluginsUrl?: string | URL;
  storage: AttachmentStorage;
  /** The open database. The caller closes it after closing Satchel. */
  db: Database;
  /** The address at which browsers reach the server, such as `https://chat.example.com`. */
  origin: string;
  /** Signs cookies and encrypts stored provider keys. At least 32 random characters. */
  secret: string;
  /** The sign-up mode. The default is `invite`. */
  signup?: AuthSettings['signup'];
  /** Enables single sign-on through an OpenID Connect provider. */
  oidc?: OidcSettings;
  /** The default is true. False requires `oidc`. */
  allowPasswords?: boolean;
  models?: ModelsConfig;
  /** Tool servers by name, besides those that are added in the settings. */
  toolServers?: Record<string, ToolServerAddress>;
  limits?: Partial<Limits>;
  /** Restricts the media types that the plugins accept. An empty list disables attachments. */
  acceptedMediaTypes?: readonly string[];
  /** A local directory for temporary copies of files. */
  stagingDirectory?: string;
  /** Files and directories that workers cannot access, except for `stagingDirectory`. */
  privatePaths?: readonly string[];
  log?: Logger;
}
