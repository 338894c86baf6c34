import type { ToolServerAddress } from '@satchel/plugin';
import { z } from 'zod';
import { readConfigFile } from '../runtime/config-file.ts';

export const serverNameSchema = z
  .string()
  .trim()
  .min(1)
  .max(40)
  .regex(/^\P{C}+$/u);

export const serverUrlSchema = z
  .url({ protocol: /^https?$/, error: 'Give an address that starts with http:// or https://' })
  .max(2000);

const stringMap = z.record(z.string(), z.string()).optional();

const configSchema = z.object({
  mcpServers: z.record(
    serverNameSchema,
    z.union([
      z.object({ url: serverUrlSchema, headers: stringMap }),
      z.object({
        command: z.string().min(1),
        args: z.array(z.string()).optional(),
        env: stringMap,
      }),
    ]),
  ),
});

/** Loads the tool servers, by name, from the file that `SATCHEL_MCP_SERVERS` names. */
export async function toolServersFromEnvironment({
  SATCHEL_MCP_SERVERS: path,
}: Record<string, string | undefined>): Promise<Record<string, ToolServerAddress>> {
  if (!path) return {};
  const source = `the file of MCP servers ${path} (SATCHEL_MCP_SERVERS)`;
  return (await readConfigFile(configSchema, path, source)).mcpServers;
}
