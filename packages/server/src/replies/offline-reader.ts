import { citationLink, type Passage } from '@satchel/plugin';
import { joinTextParts } from '../db/message-parts.ts';
import type { ModelProfile } from '../models/model.ts';
import { openChatFiles, getBranchScope } from './chat-files.ts';
import type { HistoryMessage, PromptSettings } from '../prompt/conversation.ts';
import type { ReplyContext } from './context.ts';
import { loadPromptFiles } from './load-files.ts';
import { getImagePieces, renderMessageFiles, type RenderedFile } from '../prompt/message-files.ts';
import type { ActiveReply } from './active-reply.ts';

/** The fallback model while none is connected, so that attachments work without configuration. */
export const offlineReader: ModelProfile = {
  id: 'offline/reader',
  label: 'Offline reader (not a language model)',
  vision: true,
  tools: false,
  hasViewer: false,
  contextTokens: 200_000,
  maxOutputTokens: 4000,
  maxImages: 20,
  reasoningEfforts: [],
  supportsToolResultImages: false,
};

const introduction =
  '**Offline reader.** I am not a language model: I can only list your files and quote from them.';
const howToConnect =
  'For real answers, the owner can connect a model under **Settings → Models**, or start Satchel with `OPENAI_API_KEY`, `ANTHROPIC_API_KEY` or `OLLAMA_HOST` set.';

/** Escapes file content and names for use in Markdown. */
const escapeMarkdown = (text: string) => text.replace(/[\\`*_[\]<>#|~$&]/g, '\\$&');

export async function answerOffline(
  context: ReplyContext,
  reply: ActiveReply,
  settings: PromptSettings,
  history: HistoryMessage[],
) {
  const writeParagraphs = (...paragraphs: string[]) =>
    reply.appendText('text', paragraphs.map((text) => `${text}\n\n`).join(''));
  const [message = { parts: [], tokens: 0 }] = history.slice(-1);
  const shown = renderMessageFiles(
    settings,
    await loadPromptFiles(context, settings, { chatId: reply.chatId, messages: history.slice(-1) }),
    message,
  );
  writeParagraphs(introduction);
  if (shown.length) writeParagraphs('I was sent:', shown.map(describeFile).join('\n'));

  const files = openChatFiles(context, { ...getBranchScope(reply, history), signal: reply.signal });
  const { passages } = await files.search(joinTextParts(message.parts), { limit: 3 });
  if (passages.length)
    writeParagraphs('These passages match your words best:', ...passages.map(formatPassage));
  else {
    for (const { info } of shown) {
      const [section] = (await files.read(info.id, { to: 1, maxTokens: 60 })).sections;
      if (section?.text.trim())
        writeParagraphs(formatPassage({ attachment: info, section, text: section.text.trim() }));
    }
  }
  reply.appendText('text', howToConnect);
}

function describeFile({
  info,
  pieces,
  imageCount,
  textTokens,
  sectionsShown,
  isCut,
}: RenderedFile) {
  const images = getImagePieces(pieces).map(
    ({ stored }) => `a picture of ${stored.width} × ${stored.height} pixels`,
  );
  const count = `${sectionsShown} ${info.unit}${sectionsShown === 1 ? '' : 's'}`;
  const text = `${isCut ? 'the first ' : ''}${count}, about ${textTokens.toLocaleString('en')} tokens`;
  return `- **${escapeMarkdown(info.name)}** (${info.mediaType}): ${[...(imageCount === sectionsShown && imageCount ? [] : [text]), ...images].join('; ')}`;
}

function formatPassage({ attachment, section, text }: Passage) {
  const source = `[${escapeMarkdown(`${attachment.name}, ${section.label}`)}](${citationLink(attachment.id, section.number)})`;
  return `> ${escapeMarkdown(text.replace(/\s+/g, ' '))} ${source}`;
}
