import type { ToolServer } from '../tool-servers/service.ts';
import type { PromptSettings } from '../prompt/conversation.ts';
import { collectTools } from '../prompt/settings.ts';
import { exceedsMaxDepth } from '../text/json-depth.ts';
import { sanitizeJson } from '../text/sanitize.ts';
import { countTokens } from '../text/tokens.ts';
import type { ActiveReply } from './active-reply.ts';
import type { ReplyContext, ReplyPlan, ServerTool } from './context.ts';

const maxShareOfBudget = 0.25;
/** Providers accept 128 tools, and names of 64 characters. */
const maxToolCount = 100;
const maxNameLength = 60;
const maxDescriptionLength = 2000;
/** Bounds the cost of counting the tokens of a definition. */
const maxDefinitionLength = 20_000;

/**
 * Connects to the servers that the chat has turned on, and returns their tools. A server that fails
 * is reported in `reply`. The connections close with `resources`.
 */
export async function connectToolServers(
  { toolServers, log }: ReplyContext,
  reply: ActiveReply,
  { hasTools }: PromptSettings,
  resources: AsyncDisposableStack,
): Promise<ServerTool[]> {
  const servers = await toolServers.listEnabledServers(reply.chatId);
  if (!hasTools) {
    reportOmittedTools(reply, servers);
    return [];
  }
  const failedNames: string[] = [];
  async function listTools(server: ToolServer) {
    try {
      const connection = await toolServers.connectToServer(server.address, reply.signal);
      // The end of a reply does not wait for a server to close.
      resources.defer(() => void connection[Symbol.asyncDispose]().then(undefined, () => {}));
      return connection.tools.map((tool) => ({ server, tool }));
    } catch (error) {
      if (!reply.signal.aborted) log.warn({ error, server: server.name }, 'a tool server failed');
      failedNames.push(server.name);
      return [];
    }
  }
  const tools = await Promise.all(servers.map(listTools));
  reply.signal.throwIfAborted();
  if (failedNames.length)
    reply.addPart({ type: 'notice', kind: 'tool_server_failed', names: failedNames });
  return tools.flat();
}

export function reportOmittedTools(reply: ActiveReply, servers: { name: string }[]) {
  const names = [...new Set(servers.map(({ name }) => name))];
  const isReported = reply.parts.some(
    (part) => part.type === 'notice' && part.kind === 'tools_left_out',
  );
  if (names.length && !isReported) reply.addPart({ type: 'notice', kind: 'tools_left_out', names });
}

/** Adds to `plan` those of `tools` that fit its model, under names that no other tool has. */
export function addRemoteTools(
  reply: ActiveReply,
  plan: ReplyPlan,
  tools: ServerTool[],
): ReplyPlan {
  const { settings } = plan;
  const builtInTools = collectTools(settings.plugins);
  const remoteTools: NonNullable<ReplyPlan['remoteTools']> = new Map();
  const budget = settings.hasTools ? settings.tokenBudget * maxShareOfBudget : 0;
  const omitted: ServerTool['server'][] = [];
  let tokenCount = 0;
  for (const { server, tool } of tools) {
    if (exceedsMaxDepth(tool.inputSchema)) {
      omitted.push(server);
      continue;
    }
    const definition = sanitizeJson({
      description: `${server.name}: ${tool.description.slice(0, maxDescriptionLength)}`,
      inputSchema: tool.inputSchema,
    });
    const json = JSON.stringify(definition);
    const isEligible = json.length <= maxDefinitionLength && remoteTools.size < maxToolCount;
    const tokens = isEligible ? countTokens(tool.name.slice(0, maxNameLength) + json) : Infinity;
    if (tokenCount + tokens > budget) {
      omitted.push(server);
      continue;
    }
    tokenCount += tokens;
    const baseName = `${server.name}_${tool.name}`
      .replace(/[^\w-]+/g, '_')
      .replace(/^(?![a-z])/i, '_')
      .slice(0, maxNameLength);
    const isTaken = (name: string) => remoteTools.has(name) || name in builtInTools;
    let name = baseName;
    for (let suffix = 2; isTaken(name); suffix++) name = `${baseName}_${suffix}`;
    remoteTools.set(name, { server, tool, ...definition });
  }
  reportOmittedTools(reply, omitted);
  const tokenBudget = settings.tokenBudget - tokenCount;
  return { ...plan, remoteTools, settings: { ...settings, tokenBudget } };
}
