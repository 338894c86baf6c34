import type { Part, ReplyOptions, SatchelClient } from '@satchel/client';
import { english as labels } from '@satchel/client/labels';
import { formatCitation } from '../citations.ts';
import { writeStdout, printJson, writeStderr } from '../output.ts';

/** Streams a reply's text to stdout, and its notices and citation statuses to stderr. */
export async function printReply(
  client: SatchelClient,
  { json, model, ...address }: ReplyOptions & { model: string; json?: boolean },
) {
  const { chatId, replyId } = address;
  let text = '';
  for await (const update of client.reply(address)) {
    text += update.added;
    if (!json) writeStdout(update.added);
    const lastPart = update.parts.at(-1);
    if (lastPart?.type === 'approval' && lastPart.request)
      writeStderr(`A call to ${lastPart.request.server} waits for your approval. Open the chat.`);
    if (update.type !== 'end') continue;

    const { status, parts, failure, usage } = update;
    const citations = text.includes('](attachment:') ? await loadCitations(client, address) : [];
    if (json) printJson({ chatId, replyId, model, status, text, parts, citations, failure, usage });
    else if (text && !text.endsWith('\n')) writeStdout('\n');
    for (const notice of parts.flatMap(describePart)) writeStderr(notice);
    for (const citation of citations.filter(({ status }) => status !== 'unquoted'))
      writeStderr(
        `Citation of ${citation.label ?? `section ${citation.section ?? 1}`}: ${formatCitation(citation)}`,
      );
    if (status !== 'done') throw new Error(failure?.message ?? 'The reply was stopped.');
  }
}

async function loadCitations(client: SatchelClient, { chatId, replyId }: ReplyOptions) {
  const { messages } = await client.chats.get.query({ chatId });
  return messages.find(({ id }) => id === replyId)?.citations ?? [];
}

function describePart(part: Part) {
  if (part.type === 'notice') return [labels.notices[part.kind](part.names ?? [], part.limit ?? 0)];
  return part.type === 'attachment'
    ? [`The reply has a file, “${part.name}”. Open the chat to save it.`]
    : [];
}
