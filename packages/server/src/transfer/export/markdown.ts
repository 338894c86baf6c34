import { getPathToLeaf } from '../../chats/branches.ts';
import { chatFileName, type SatchelChat } from '../formats/satchel-schema.ts';
import { revealControlCharacters, sanitizeMarkdown } from './sanitize-markdown.ts';

type Message = SatchelChat['messages'][number];
type Draft = NonNullable<SatchelChat['drafts']>[number];
type Files = Map<string, SatchelChat['files'][number]>;

const escapeInline = (text: string) =>
  revealControlCharacters(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`~*_[\]<>&]/g, '\\$&');
const toBlockquote = (text: string) => text.trim().replace(/^/gm, '> ');
const encodeLinkTarget = (path: string) =>
  encodeURI(path).replace(/[#()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** Renders the selected branch as Markdown, with relative links to the exported files. */
export function toMarkdown({ title, messages, leafId, files, drafts = [] }: SatchelChat) {
  const byId: Files = new Map(files.map((file) => [file.id, file]));
  const branch = getPathToLeaf(messages, leafId);
  const others = messages.length - branch.length;
  const blocks = [
    `# ${escapeInline(title) || 'Chat'}`,
    others ? `_Messages on other branches: ${others}. They are in ${chatFileName}._` : '',
    ...branch.flatMap((message) => renderMessage(message, byId)),
    ...drafts.flatMap((draft) => renderDraft(draft, byId)),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function renderMessage({ role, model, createdAt, parts, status, failure }: Message, files: Files) {
  const author = role === 'user' ? 'You' : escapeInline(model ?? 'Assistant');
  return [
    `## ${author}, ${createdAt.slice(0, 16).replace('T', ' ')} UTC`,
    ...parts.map((part) => renderPart(part, files)),
    status === 'stopped' ? `_This reply was ${failure ? 'interrupted' : 'stopped'}._` : '',
    status === 'failed'
      ? `_This reply failed._ ${escapeInline(failure?.message ?? '')}`.trim()
      : '',
  ];
}

function renderDraft({ replaces, text, files: attached }: Draft, files: Files) {
  if (!text.trim() && !attached.length) return [];
  return [
    replaces ? '## Unsent edit' : '## Unsent draft',
    ...attached.map(({ id }) => renderPart({ type: 'attachment', id }, files)),
    renderPart({ type: 'text', text }, files),
  ];
}

function renderPart(part: Message['parts'][number], files: Files) {
  switch (part.type) {
    case 'text':
      return sanitizeMarkdown(
        part.text.replace(/attachment:([\da-f-]{36})#(\d+)/g, (citation, id: string, page) => {
          const path = files.get(id)?.path;
          return path ? `${encodeLinkTarget(path)}#page=${page}` : citation;
        }),
      );
    case 'reasoning':
      return part.text.trim() && toBlockquote(`_Reasoning_\n\n${sanitizeMarkdown(part.text)}`);
    case 'tool-call':
      return toBlockquote(`_Used ${escapeInline(part.name)}_`);
    case 'attachment': {
      const file = files.get(part.id);
      if (!file) return "_A file of the chat's project, which is exported with that project._";
      const { name, path, mediaType } = file;
      if (!path) return `_${escapeInline(name)} was no longer in the server's storage._`;
      return `${mediaType.startsWith('image/') ? '!' : ''}[${escapeInline(name)}](${encodeLinkTarget(path)})`;
    }
    default:
      return '';
  }
}
