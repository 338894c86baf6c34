import { english as labels } from '@satchel/client/labels';
import { createListPrompt } from './prompts.ts';
import type { Screen } from './screen.ts';
import type { Message, Session } from './session.ts';

export function findApprovalRequest(message: Message | undefined) {
  const part = message?.status === 'streaming' ? message.parts.at(-1) : undefined;
  return (part?.type === 'approval' && part.request) || undefined;
}

/** Answers the pending request to approve a call, or else turns a tool server on or off. */
export async function manageTools(session: Session, screen: Screen) {
  const { toolServers } = session.client;
  const request = findApprovalRequest(session.getMessages().at(-1));
  const chatId = await session.getComposer().ensureChat();
  if (request) {
    const decision = await screen.openPrompt(
      createListPrompt('Approve the call?', ['once', 'always', 'deny'] as const, (decision) => [
        labels.toolServers[decision],
      ]),
    );
    if (decision)
      await toolServers.answerApproval.mutate({ chatId, approvalId: request.id, decision });
    return;
  }
  const [servers, enabled] = await Promise.all([
    toolServers.list.query(),
    toolServers.listEnabled.query({ chatId }),
  ]);
  const isEnabled = (serverId: string) => enabled.some(({ id }) => id === serverId);
  const server = await screen.openPrompt(
    createListPrompt(labels.toolServers.forThisChat, servers, ({ id, name }) => [
      name,
      isEnabled(id) ? 'on' : 'off',
    ]),
  );
  if (server)
    await toolServers.setEnabled.mutate({
      chatId,
      serverId: server.id,
      isEnabled: !isEnabled(server.id),
    });
}
