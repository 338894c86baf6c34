import { Refusal, type ToolServerAddress } from '@satchel/plugin';
import { eq } from 'drizzle-orm';
import type { EventBus } from '../cluster/events.ts';
import type { Orm } from '../db/database.ts';
import { toolServers } from '../db/schema/tool-servers.ts';
import { decryptApiKey, encryptApiKey } from '../models/api-key-encryption.ts';
import type { Registry } from '../plugins/registry.ts';
import { parseId } from '../runtime/ids.ts';
import type { Limits } from '../runtime/limits.ts';
import { createNotFoundRefusal } from '../runtime/refusals.ts';
import { callWithTimeout } from '../runtime/timeouts.ts';
import { createPermissions } from './permissions.ts';

export interface ToolServer {
  id: string;
  name: string;
  address: ToolServerAddress;
  /** Whether it was added in the settings, and so can be removed there. */
  isSaved: boolean;
}

export type ToolServerService = ReturnType<typeof createToolServerService>;

const toHttpAddress = (url: string, token: string | undefined) => ({
  url,
  headers: token ? { authorization: `Bearer ${token}` } : undefined,
});

/** The servers whose tools a chat may turn on: those of the configuration, and those saved here. */
export function createToolServerService(dependencies: {
  db: Orm;
  events: EventBus;
  registry: Registry;
  limits: Limits;
  secret: string;
  configured: Record<string, ToolServerAddress>;
}) {
  const { db, events, registry, limits, secret, configured } = dependencies;
  const permissions = createPermissions(db, events);

  async function listServers(): Promise<ToolServer[]> {
    if (!registry.toolProtocol) return [];
    const saved = await db.select().from(toolServers).orderBy(toolServers.createdAt);
    return [
      ...Object.entries(configured).map(([name, address]) => ({
        id: `configured:${name}`,
        name,
        address,
        isSaved: false,
      })),
      ...saved.map(({ id, name, url, encryptedToken }) => {
        const token = encryptedToken ? decryptApiKey(encryptedToken, secret) : undefined;
        return { id, name, address: toHttpAddress(url, token), isSaved: true };
      }),
    ];
  }

  function connectToServer(address: ToolServerAddress, signal?: AbortSignal) {
    const protocol = registry.toolProtocol?.protocol;
    if (!protocol) throw new Refusal('bad_request', 'No plugin for tool servers is installed.');
    return callWithTimeout(
      'The connection',
      async (signal) => {
        const connection = await protocol.connect(address, signal);
        // A connection that completes after the timeout has no caller to dispose of it.
        if (signal.aborted) await connection[Symbol.asyncDispose]();
        return connection;
      },
      { timeoutMs: limits.toolServerTimeoutMs, signal },
    );
  }

  return {
    ...permissions,
    listServers,
    connectToServer,

    /** Lists the servers that are turned on in `chatId`, each with its approved tools. */
    async listEnabledServers(chatId: string) {
      const allowedById = await permissions.loadAllowedTools(chatId);
      return (allowedById.size ? await listServers() : []).flatMap((server) => {
        const allowedTools = allowedById.get(server.id);
        return allowedTools ? { ...server, allowedTools } : [];
      });
    },

    async requireServer(id: string) {
      const server = (await listServers()).find((server) => server.id === id);
      if (!server) throw createNotFoundRefusal();
      return server;
    },

    /** Saves a server once it has answered, and returns the names of its tools. */
    async addServer({ name, url, token }: { name: string; url: string; token?: string }) {
      await using connection = await connectToServer(toHttpAddress(url, token));
      const encryptedToken = token ? encryptApiKey(token, secret) : null;
      const [row] = Object.hasOwn(configured, name)
        ? []
        : await db
            .insert(toolServers)
            .values({ name, url, encryptedToken })
            .onConflictDoNothing()
            .returning();
      if (!row) throw new Refusal('bad_request', 'Another tool server has this name.');
      return { id: row.id, toolNames: connection.tools.map((tool) => tool.name) };
    },

    async removeServer(id: string) {
      await db.delete(toolServers).where(eq(toolServers.id, parseId(id)));
    },
  };
}
