import { Markdown, wrapTextWithAnsi } from '@earendil-works/pi-tui';
import type { AttachmentPart, Part } from '@satchel/client';
import { describeOmission, english as labels, formatToolInput } from '@satchel/client/labels';
import { formatCitations } from '../citations.ts';
import { sanitizeText, sanitizeLine } from '../output.ts';
import { listAttachments, type Message } from './session.ts';
import { accent, bold, danger, dim, markdownTheme, warning } from './theme.ts';
import { findApprovalRequest } from './tool-actions.ts';

/** Keyed by part identity, so that a keystroke does not recompute the layout of the whole chat. */
const layoutCache = new WeakMap<Part, { width: number; lines: readonly string[] }>();

export const formatFileLabel = (files: AttachmentPart[], file: AttachmentPart) =>
  `[${files.indexOf(file) + 1}] ${sanitizeLine(file.name)}`;

export function renderTranscript(messages: Message[], width: number) {
  const files = listAttachments(messages);
  const wrapLines = (text: string) => wrapTextWithAnsi(text, width);

  function renderPart(part: Part, { role, citations }: Message) {
    switch (part.type) {
      case 'text':
        return role === 'user'
          ? wrapLines(sanitizeText(part.text).replaceAll('\t', '    '))
          : renderMarkdown(formatCitations(part.text, citations), width);
      case 'attachment':
        return wrapLines(
          `${accent(formatFileLabel(files, part))} ${dim(labels.files.size(part.size))}`,
        );
      case 'reasoning':
        return wrapLines(dim(labels.chat.thinking));
      case 'tool-call':
        return wrapLines(dim(labels.tools.other(sanitizeLine(part.name))));
      case 'notice':
        return wrapLines(
          warning(sanitizeLine(labels.notices[part.kind](part.names ?? [], part.limit ?? 0))),
        );
      case 'approval':
      case 'tool-result':
        return [];
    }
  }

  return messages.flatMap((message) => [
    ...wrapLines(
      bold(
        message.role === 'user'
          ? labels.chat.you
          : sanitizeLine(message.model ?? labels.chat.reply),
      ),
    ),
    ...message.parts.flatMap((part) => {
      const known = layoutCache.get(part);
      const lines = known?.width === width ? known.lines : renderPart(part, message);
      layoutCache.set(part, { width, lines });
      return lines;
    }),
    ...message.omissions.flatMap((omission) =>
      wrapLines(dim(sanitizeLine(describeOmission(labels, omission)))),
    ),
    ...renderStatus(message).flatMap(wrapLines),
    '',
  ]);
}

const renderMarkdown = (text: string, width: number) =>
  new Markdown(sanitizeText(text), 0, 0, markdownTheme).render(width).map((line) => line.trimEnd());

function renderStatus(message: Message) {
  const { status, failure } = message;
  const request = findApprovalRequest(message);
  if (request) {
    const question = sanitizeLine(labels.toolServers.request(request.tool, request.server));
    return [warning(question), formatToolInput(request.input), dim('F5 answers · Esc stops')];
  }
  if (status === 'streaming') return [dim('… Esc stops')];
  if (status === 'stopped') return [dim(failure ? labels.chat.interrupted : labels.chat.stopped)];
  if (status === 'done') return [];
  return [danger(`${sanitizeLine(failure?.message ?? labels.chat.failed)} Ctrl+R tries again.`)];
}
