import { Refusal } from '@satchel/plugin';
import { randomUUID } from 'node:crypto';
import type { ToolCallPart } from '../db/message-parts.ts';
import { callWithTimeout } from '../runtime/timeouts.ts';
import type { ActiveReply } from './active-reply.ts';
import type { ReplyContext, ServerTool } from './context.ts';

/**
 * Calls a tool of another program once the user has approved it. A file can instruct the model to
 * make the call, and its input leaves this server.
 */
export async function callRemoteTool(
  context: ReplyContext,
  reply: ActiveReply,
  call: ToolCallPart,
  serverTool: ServerTool,
) {
  const { toolServers, limits } = context;
  const { server, tool } = serverTool;
  async function loadAllowedTools() {
    const servers = await toolServers.listEnabledServers(reply.chatId);
    const enabled = servers.find(({ id }) => id === server.id);
    if (!enabled) throw new Refusal('forbidden', 'Its server has been turned off.');
    return enabled.allowedTools;
  }

  if (!(await loadAllowedTools()).includes(tool.name)) {
    await requireApproval(context, reply, call, serverTool);
    // The server may have been turned off or removed during the wait.
    await loadAllowedTools();
  }
  return callWithTimeout('It', (signal) => tool.call(call.input, signal), {
    timeoutMs: limits.toolTimeoutMs,
    signal: reply.signal,
  });
}

async function requireApproval(
  { toolServers, limits }: ReplyContext,
  reply: ActiveReply,
  { input }: ToolCallPart,
  { server, tool }: ServerTool,
) {
  const id = randomUUID();
  reply.addPart({ type: 'approval', request: { id, server: server.name, tool: tool.name, input } });
  const signal = AbortSignal.any([reply.signal, AbortSignal.timeout(limits.approvalTimeoutMs)]);
  const decision = await toolServers
    .waitForDecision(reply.chatId, id, signal)
    .finally(() => reply.addPart({ type: 'approval', request: null }));
  if (!decision) throw new Refusal('forbidden', 'The person did not approve the call in time.');
  if (decision === 'deny')
    throw new Refusal('forbidden', 'The person declined the call. Do not repeat it.');
  if (decision === 'always') await toolServers.allowTool(reply.chatId, server.id, tool.name);
}
