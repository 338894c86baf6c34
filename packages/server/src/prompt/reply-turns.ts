import { hash } from 'node:crypto';
import { joinTextParts, type Part, type ToolCallPart } from '../db/message-parts.ts';
import { formatFileReference } from './attachment-block.ts';
import {
  createTextPiece,
  type HistoryMessage,
  type ReplyTurn,
  type PromptSettings,
} from './conversation.ts';

const closingNotes = {
  failed: '[This reply failed.]',
  stopped: '[This reply was stopped.]',
  done: '[No further reply.]',
};
const unanswered = '[The tool call was interrupted.]';

type Result = Extract<Part, { type: 'tool-result' }>;
type Content = Extract<ReplyTurn, { role: 'assistant' }>['content'][number];

/** The model's output for one request, and the results of its tool calls. */
interface Step {
  outputParts: Part[];
  results: Result[];
}

/** Converts a reply from any model, with any status, to turns that the current model accepts. */
export function buildReplyTurns(
  { model, hasTools }: PromptSettings,
  reply: HistoryMessage,
): ReplyTurn[] {
  const isOwn = reply.model === model.id;
  const steps = splitIntoSteps(reply.parts);
  const lastStep = steps.at(-1);
  // Providers refuse the reasoning, signatures and tool calls of an incomplete step.
  if (reply.status === 'failed' && lastStep && !lastStep.results.length)
    lastStep.outputParts = [{ type: 'text', text: `${joinTextParts(lastStep.outputParts)}\n\n` }];
  // Mistral accepts only call ids of nine letters or digits, which all other providers accept too.
  const getCallId = ({ callId }: ToolCallPart, step: Step, index: number) =>
    isOwn ? callId : hash('sha1', `${reply.id} ${steps.indexOf(step)} ${index}`).slice(0, 9);

  const turns = steps.flatMap((step): ReplyTurn[] => {
    const getCallOutput = (call: ToolCallPart) =>
      step.results.find(({ callId }) => callId === call.callId)?.output ?? unanswered;
    const content = step.outputParts.flatMap((part, index): Content[] => {
      const providerOptions =
        isOwn && 'providerMetadata' in part ? part.providerMetadata : undefined;
      switch (part.type) {
        case 'text':
          return part.text.trim() ? [{ type: 'text', text: part.text, providerOptions }] : [];
        case 'reasoning':
          return isOwn ? [{ type: 'reasoning', text: part.text, providerOptions }] : [];
        case 'tool-call':
          return hasTools
            ? [
                {
                  type: 'tool-call',
                  toolCallId: getCallId(part, step, index),
                  toolName: part.name,
                  input: part.input,
                  providerOptions,
                },
              ]
            : [
                createTextPiece(
                  `[A tool was called with ${JSON.stringify(part.input)}, and answered:]\n${getCallOutput(part)}`,
                ),
              ];
        case 'attachment':
          return [createTextPiece(`[Attached file ${formatFileReference(part)}]`)];
        default:
          return [];
      }
    });
    if (content.every(({ type }) => type === 'reasoning')) return [];
    const answers = step.outputParts.flatMap((part, index) =>
      part.type === 'tool-call' && hasTools
        ? [
            {
              type: 'tool-result' as const,
              toolCallId: getCallId(part, step, index),
              toolName: part.name,
              output: { type: 'text' as const, value: getCallOutput(part) },
            },
          ]
        : [],
    );
    return [
      { role: 'assistant', content },
      ...(answers.length ? [{ role: 'tool' as const, content: answers }] : []),
    ];
  });

  if (
    reply.status === 'streaming' ||
    (reply.status !== 'failed' && turns.at(-1)?.role === 'assistant')
  )
    return turns;
  return [...turns, { role: 'assistant', content: [createTextPiece(closingNotes[reply.status])] }];
}

function splitIntoSteps(parts: Part[]) {
  const steps: Step[] = [];
  for (const part of parts) {
    const last = steps.at(-1);
    if (part.type === 'tool-result') last?.results.push(part);
    // A file that a tool delivered is already named in that tool's result.
    else if (
      part.type === 'notice' ||
      part.type === 'approval' ||
      (part.type === 'attachment' && last?.results.length)
    )
      continue;
    else if (last && !last.results.length) last.outputParts.push(part);
    else steps.push({ outputParts: [part], results: [] });
  }
  return steps;
}
